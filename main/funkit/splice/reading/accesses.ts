import { PINB } from '../../../../common/atmega32u2';
import { KEY_BITS } from '../../../../common/wiring';
import type { Code, Reached } from './code';
import { operandOf } from './instructions';
import { addressOf, valueIn } from './registers';

/** An instruction's read or write of a data address. */
export interface Access {
  instruction: Reached;
  address: number;
  writes: boolean;
}

/** An access that was seen as the program ran. */
export interface SeenAccess {
  /** The address of the instruction after the one that made it. */
  next: number;
  address: number;
}

function accessOf(instruction: Reached): Access[] {
  const operand = operandOf(instruction);
  if (!operand) return [];
  const { pointer, offset, writes } = operand;
  const address = addressOf(operand, instruction.registers);
  if (address !== null) return [{ instruction, address, writes }];

  // A driver picks a port by adding to the address of PINB. A wrong guess here does no harm, since
  // the stub looks at the real address before it changes what is read.
  const base = valueIn(instruction.registers, pointer ?? 0);
  const viaPointer = base.kind === 'indexed' && KEY_BITS.has(base.base & 0xff);
  const readsPins = !writes && (KEY_BITS.has(offset) || viaPointer);
  return readsPins ? [{ instruction, address: PINB, writes }] : [];
}

export const findAccesses = ({ reached }: Code): Access[] =>
  [...reached.values()].flatMap(accessOf);

/** The accesses through pointers that running the program has shown. */
export const accessesSeen = ({ reached }: Code, seen: readonly SeenAccess[]): Access[] =>
  seen.flatMap(({ next, address }) => {
    const instruction = reached.get(next - 1);
    const operand = instruction && operandOf(instruction);
    return instruction && operand?.pointer
      ? [{ instruction, address, writes: operand.writes }]
      : [];
  });
