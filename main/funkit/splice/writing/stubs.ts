// What takes the place of the program's own instructions. A stub keeps every register and flag as
// they would have, and has at most two bytes on the stack while an interrupt can come.
import { EIFR, EIMSK, PCIFR, SREG, Z } from '../../../../common/atmega32u2';
import type { Agent } from '../agent';
import { bitOf, isSkip, registerOf, type Instruction, type Operand } from '../reading/instructions';
import * as asm from './assembler';
import type { Word } from './assembler';

/** The agent's routines take and give their byte in this register. */
const BYTE = 24;
const SKIPS_IF_SET = 0x0200;

const INT4_BIT = 4;
/** The flags of the interrupts by which the agent follows the LEDs. */
const PIN_FLAGS = [
  [PCIFR, 0],
  [PCIFR, 1],
  [EIFR, INT4_BIT],
] as const;

/** The same instruction, fit to run from another address. */
export function moved(instruction: Instruction): Word[] {
  const { operation, opcode, words, next, target } = instruction;
  if (target === null) return words;
  if (isSkip(instruction)) return [opcode, ...asm.resume(next), ...asm.resume(target)];
  if (operation === 'branch') return [asm.oppositeBranch(opcode, 2), ...asm.resume(target)];
  return operation === 'call' ? asm.call(target) : asm.resume(target);
}

/** For writes that the chip heeds only within four cycles of each other. */
export function uninterrupted(sequence: Instruction[]): Word[] {
  const words = sequence.flatMap((instruction) => instruction.words);
  const guarded = [asm.CLI, ...words, asm.SEI, asm.jumpOver(words.length)];
  return [asm.branchOverIfInterruptsOff(guarded.length), ...guarded, ...words];
}

/** Runs `body` with interrupts off. `register` is left to it, and the others in `saved` are kept. */
function withInterruptsOff(register: number, saved: number[], body: number[]): number[] {
  const status = register === 25 ? 23 : 25;
  return [
    ...[asm.push(status), asm.input(status, SREG), asm.CLI],
    ...saved.map(asm.push),
    ...body,
    ...saved.map(asm.pop).reverse(),
    ...[asm.output(SREG, status), asm.pop(status)],
  ];
}

function readThroughAgent(agent: Agent, register: number, { pointer, offset }: Operand): number[] {
  const point =
    pointer === null ? asm.ldiPair(Z, offset) : [asm.movw(Z, pointer), asm.addToZ(offset)];
  const saved = [BYTE, Z, Z + 1].filter((other) => other !== register);
  return withInterruptsOff(register, saved, [
    ...point,
    ...asm.call(agent.read),
    asm.mov(register, BYTE),
  ]);
}

/** Reads as the program did, unless one of the agent's `flags` says that it has something to add. */
function read(
  agent: Agent,
  flags: number[],
  register: number,
  operand: Operand,
  plainRead: number[],
): number[] {
  // The register is about to be overwritten, so it can hold the flags, unless it holds the address.
  const isPointer = (register & ~1) === operand.pointer;
  const [borrow, giveBack] = isPointer ? [[asm.push(register)], [asm.pop(register)]] : [[], []];
  const slow = [...giveBack, ...readThroughAgent(agent, register, operand)];
  const fast = [...giveBack, ...plainRead, asm.jumpOver(slow.length)];
  const tests = flags.reduce(
    (rest, flag) => [asm.sbrc(register, flag), asm.jumpOver(rest.length), ...rest],
    fast,
  );
  return [...borrow, ...asm.lds(register, agent.flags), ...tests, ...slow];
}

export function redirectedRead(
  agent: Agent,
  flags: number[],
  { operation, opcode, words, next, target }: Instruction,
  operand: Operand,
): Word[] {
  if (operation !== 'skip-on-io-bit') return read(agent, flags, registerOf(opcode), operand, words);

  const leave = (skips: boolean): Word[] => [
    asm.pop(BYTE),
    ...asm.resume(skips && target !== null ? target : next),
  ];
  const skipsIfSet = (opcode & SKIPS_IF_SET) !== 0;
  const ifClear = leave(!skipsIfSet);
  return [
    asm.push(BYTE),
    ...read(agent, flags, BYTE, operand, [asm.input(BYTE, operand.offset)]),
    ...[asm.sbrc(BYTE, bitOf(opcode)), asm.jumpOver(ifClear.length)],
    ...ifClear,
    ...leave(skipsIfSet),
  ];
}

/** The write to UDR1 still happens, so the board's own infrared LED sends the byte as well. */
export function reportedWrite(agent: Agent, { opcode, words }: Instruction): Word[] {
  const register = registerOf(opcode);
  const report = [asm.mov(BYTE, register), ...asm.call(agent.noteSent)];
  return [...words, ...withInterruptsOff(register, [BYTE, Z, Z + 1], report)];
}

/**
 * Within one of the program's interrupts the agent's cannot come, so this calls it if it is due. It
 * ends with RETI, and the instruction after that runs before any other interrupt.
 */
export function watchedWrite(agent: Agent, { words }: Instruction): Word[] {
  const clearFlags = PIN_FLAGS.map(([register, bit]) => asm.sbi(register, bit));
  const record = [...clearFlags, ...asm.call(agent.onPinChange), asm.CLI];
  const tests = PIN_FLAGS.reduce(
    (rest, [register, bit]) => [asm.sbic(register, bit), asm.jumpOver(rest.length), ...rest],
    [asm.jumpOver(record.length)],
  );
  const ifDue = [...tests, ...record];
  const ifFollowing = [asm.sbis(EIMSK, INT4_BIT), asm.jumpOver(ifDue.length), ...ifDue];
  return [...words, asm.branchOverIfInterruptsOn(ifFollowing.length), ...ifFollowing];
}
