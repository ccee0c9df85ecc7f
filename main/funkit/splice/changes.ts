// Which of the program's instructions must change, and to what.
import { CLKPR, EECR, SREG, UCSR1A, UDR1, WDTCSR } from '../../../common/atmega32u2';
import { KEY_BITS, LED_REGISTERS } from '../../../common/wiring';
import { INFRARED_RECEIVED, KEYS_HELD, LISTENING, type Agent } from './agent';
import type { Access } from './reading/accesses';
import { findReached, withinInterrupts, type Code } from './reading/code';
import { bitOf, fallsThrough, operandOf, type Instruction } from './reading/instructions';
import type { Layout } from './reading/layout';
import type { Change } from './writing/detours';
import { guardedSleep, seiBeforeSleep } from './writing/sleep';
import { redirectedRead, reportedWrite, uninterrupted, watchedWrite } from './writing/stubs';

export type Purpose = 'keys' | 'infrared' | 'timing' | 'display' | 'sleep';

export interface PlannedChange extends Change {
  purposes: Purpose[];
}

/** Each of these is unlocked by one write, for another within four cycles. */
const TIMED_REGISTERS = [CLKPR, WDTCSR, EECR];
const MAX_BETWEEN_WRITES = 4;

function readsKey({ instruction, address, writes }: Access): boolean {
  const isOneBit = instruction.operation === 'skip-on-io-bit';
  const bits = isOneBit ? 1 << bitOf(instruction.opcode) : 0xff;
  return !writes && ((KEY_BITS.get(address) ?? 0) & bits) !== 0;
}

const readsUsart = ({ address, writes }: Access): boolean =>
  !writes && (address === UCSR1A || address === UDR1);

function redirect(agent: Agent, instruction: Instruction, own: Access[]): PlannedChange[] {
  const { at, next } = instruction;
  const operand = operandOf(instruction);
  if (own.every(({ address, writes }) => writes && address === UDR1)) {
    return [{ at, next, stub: reportedWrite(agent, instruction), purposes: ['infrared'] }];
  }
  const purposes: Purpose[] = [];
  if (own.some(readsKey)) purposes.push('keys');
  if (own.some(readsUsart)) purposes.push('infrared');
  if (!operand || purposes.length === 0) return [];
  const flags = purposes.map((purpose) => (purpose === 'keys' ? KEYS_HELD : INFRARED_RECEIVED));
  // The host is told of each byte that the program reads.
  if (own.some(({ address }) => address === UDR1)) flags.push(LISTENING);
  return [{ at, next, stub: redirectedRead(agent, flags, instruction, operand), purposes }];
}

/** It goes straight on, leaves the interrupt flag to the guard, and needs no stub of its own. */
function fitsInSequence(code: Code, instruction: Instruction, redirects: Change[]): boolean {
  const { at, operation, target } = instruction;
  if (operation === 'sleep') return false;
  const setsInterrupts =
    operation === 'cli' || operation === 'sei' || operandOf(instruction)?.offset === SREG;
  const isStraight = target === null && fallsThrough(instruction) && !code.sources.has(at);
  return isStraight && !setsInterrupts && !redirects.some((redirect) => redirect.at === at);
}

/** From a write to a timed register, through each further write to it that follows closely. */
function timedSequence(
  code: Code,
  first: Access,
  writes: Access[],
  redirects: Change[],
): Instruction[] {
  const sequence: Instruction[] = [first.instruction];
  let between: Instruction[] = [];
  let instruction = code.reached.get(first.instruction.next);
  while (instruction && between.length <= MAX_BETWEEN_WRITES) {
    if (!fitsInSequence(code, instruction, redirects)) break;
    between.push(instruction);
    const writesAgain = (other: Access): boolean =>
      other.instruction === instruction && other.address === first.address;
    if (writes.some(writesAgain)) {
      sequence.push(...between);
      between = [];
    }
    instruction = code.reached.get(instruction.next);
  }
  return sequence;
}

function guardTimedWrites(code: Code, accesses: Access[], redirects: Change[]): PlannedChange[] {
  const writes = accesses
    .filter((access) => access.writes && TIMED_REGISTERS.includes(access.address))
    .sort((a, b) => a.instruction.at - b.instruction.at);
  const changes: PlannedChange[] = [];
  for (const write of writes) {
    const { at } = write.instruction;
    if (at < (changes.at(-1)?.next ?? 0)) continue;
    const sequence = timedSequence(code, write, writes, redirects);
    const [, ...rest] = sequence;
    const next = rest.at(-1)?.next;
    if (next) changes.push({ at, next, stub: uninterrupted(sequence), purposes: ['timing'] });
  }
  return changes;
}

/** A pulse that begins and ends within one of the program's interrupts would go unseen. */
function watchWrites(agent: Agent, accesses: Access[], within: Set<number>): PlannedChange[] {
  const writers = accesses
    .filter(({ address, writes }) => writes && LED_REGISTERS.includes(address))
    .map(({ instruction }) => instruction)
    .filter(({ at }) => within.has(at));
  return [...new Set(writers)].map((writer) => {
    const { at, next } = writer;
    return { at, next, stub: watchedWrite(agent, writer), purposes: ['display'] };
  });
}

export function guardSleeps(code: Code, state: number, usesChannelC: boolean): PlannedChange[] {
  const change = ({ at, next }: Instruction, stub: number[]): PlannedChange => ({
    at,
    next,
    stub,
    purposes: ['sleep'],
  });
  return findReached(code, 'sleep').flatMap((sleep) => {
    const previous = code.reached.get(sleep.at - 1);
    return [
      ...(previous?.operation === 'sei' ? [change(previous, seiBeforeSleep(state))] : []),
      change(sleep, guardedSleep(state, usesChannelC)),
    ];
  });
}

export function chooseChanges(
  agent: Agent,
  layout: Layout,
  code: Code,
  accesses: Access[],
): PlannedChange[] {
  const byInstruction = new Map<Instruction, Access[]>();
  for (const access of accesses) {
    byInstruction.set(access.instruction, [
      ...(byInstruction.get(access.instruction) ?? []),
      access,
    ]);
  }
  const redirects = [...byInstruction].flatMap(([one, own]) => redirect(agent, one, own));
  const needed = [...guardTimedWrites(code, accesses, redirects), ...redirects];
  const watches = watchWrites(agent, accesses, withinInterrupts(code, layout));
  const isFree = (watch: Change): boolean =>
    needed.every(({ at, next }) => watch.at < at || watch.at >= next);
  return [...needed, ...watches.filter(isFree)];
}
