// Who decides when interrupts are on: the program, or the splicer.
import { SREG } from '../../../common/atmega32u2';
import { findReached, withinInterrupts, type Code, type Reached } from './reading/code';
import type { Write } from './reading/functions';
import { operandOf, successorsOf } from './reading/instructions';
import type { Layout } from './reading/layout';
import { bitsRaised, isCopyOf } from './reading/values';

export type InterruptUse =
  /** It has handlers and turns interrupts on, so the agent runs when the program lets it. */
  | 'handled'
  /** It has no handlers, but may turn interrupts on and off. The splicer turns them on first. */
  | 'switched'
  /** It never turns interrupts on. The splicer does, and keeps them on. */
  | 'unused';

const INTERRUPTS_ON = 0x80;

export function findInterruptUse(code: Code, layout: Layout, writes: Write[]): InterruptUse {
  const inHandlers = withinInterrupts(code, layout);
  // A handler ends by restoring SREG from the stack, where its value is lost sight of.
  const turnsOn = ({ at, address, value }: Write): boolean =>
    address === SREG &&
    (bitsRaised(value, SREG) & INTERRUPTS_ON) !== 0 &&
    (isCopyOf(value, SREG) || !inHandlers.has(at));
  if (findReached(code, 'sei').length === 0 && !writes.some(turnsOn)) return 'unused';
  return layout.handlers.size > 0 ? 'handled' : 'switched';
}

/** Whether the rest of its function can turn interrupts on again, or restore SREG as it was. */
function isUndone({ reached }: Code, cli: Reached): boolean {
  const hasSavedStatus = cli.registers.some((value) => isCopyOf(value, SREG));
  const addresses = new Set([cli.at]);
  // A Set's iterator also visits what is added on the way.
  for (const at of addresses) {
    const instruction = reached.get(at);
    if (!instruction) continue;
    const operand = operandOf(instruction);
    if (instruction.operation === 'sei') return true;
    if (hasSavedStatus && operand?.writes && operand.offset === SREG) return true;
    for (const next of successorsOf(instruction)) addresses.add(next);
  }
  return false;
}

/** Each CLI that leaves interrupts off for the rest of its function. `_exit` has one. */
export const findLastingClis = (code: Code): Reached[] =>
  findReached(code, 'cli').filter((cli) => !isUndone(code, cli));
