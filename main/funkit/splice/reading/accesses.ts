import { PINB } from '../../../../common/atmega32u2';
import { KEY_BITS } from '../../../../common/wiring';
import type { Code, Reached } from './code';
import { operandOf } from './instructions';
import { mayPointAtPins, pairValue } from './registers';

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
  const base = pointer === null ? 0 : pairValue(instruction.registers, pointer);
  if (base !== null) return [{ instruction, address: base + offset, writes }];

  // This may be wrong, at no risk: a stub looks at the real address before it changes what is read.
  const viaPointer = pointer !== null && mayPointAtPins(instruction.registers, pointer);
  const readsPins = !writes && (KEY_BITS.has(offset) || viaPointer);
  return readsPins ? [{ instruction, address: PINB, writes }] : [];
}

/** Those that reading the code shows, and those through pointers that only running it has shown. */
export function findAccesses({ reached }: Code, seen: readonly SeenAccess[]): Access[] {
  const throughPointers = seen.flatMap(({ next, address }) => {
    const instruction = reached.get(next - 1);
    const operand = instruction && operandOf(instruction);
    return instruction && operand?.pointer
      ? [{ instruction, address, writes: operand.writes }]
      : [];
  });
  return [...[...reached.values()].flatMap(accessOf), ...throughPointers];
}
