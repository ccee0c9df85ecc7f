// Tells code from data. Every word of the code's part of flash must read as an instruction, and only
// those that the program can reach are ever changed.
import {
  BOOTLOADER_START_WORD,
  VECTOR_COUNT,
  VECTOR_WORDS,
  Z,
} from '../../../../common/atmega32u2';
import { ok, refuse, type Result } from '../../../../common/result';
import { dataAmongCode, type SpliceProblem } from '../problems';
import { decode, fallsThrough, type Instruction } from './instructions';
import type { Layout } from './layout';
import { after, atFunctionStart, merge, pairValue, type Registers } from './registers';

export interface Reached extends Instruction {
  /** As it begins. */
  registers: Registers;
}

export interface Code {
  /** The instructions that can run, by address. */
  reached: Map<number, Reached>;
  /** For each address, the jumps, branches and skips that lead to it. */
  sources: Map<number, number[]>;
  /** Addresses that a call, an interrupt or a pointer may lead to. */
  entries: Set<number>;
}

const VECTORS_END = VECTOR_COUNT * VECTOR_WORDS;
/** What comes before the IJMP in two of libgcc's helpers: `out SPL, r28` and `mov r30, r0`. */
const [ENDS_SHARED_PROLOGUE, ENDS_TABLE_JUMP] = [0xbfcd, 0x2de0];

function sweep(
  flash: Uint16Array,
  layout: Layout,
): Result<Map<number, Instruction>, SpliceProblem> {
  const instructions = new Map<number, Instruction>();
  for (let at = layout.codeStart; at < layout.codeEnd;) {
    const instruction = decode(flash, at);
    if (!instruction || instruction.next > layout.codeEnd) return refuse(dataAmongCode(at));
    instructions.set(at, instruction);
    at = instruction.next;
  }
  for (const { at, target } of instructions.values()) {
    const isSound = target === null || target === 0 || target === BOOTLOADER_START_WORD;
    if (!isSound && !instructions.has(target)) return refuse(dataAmongCode(at));
  }
  return ok(instructions);
}

/** Follows every path from an entry, until what is known of the registers stops changing. */
function explore(instructions: Map<number, Instruction>, code: Code, entry: number): void {
  const waiting: Reached[] = [];
  const arrive = (at: number, registers: Registers): void => {
    const [instruction, known] = [instructions.get(at), code.reached.get(at)];
    if (known) {
      if (merge(known.registers, registers)) waiting.push(known);
    } else if (instruction) {
      const reached = { ...instruction, registers: registers.slice() };
      code.reached.set(at, reached);
      waiting.push(reached);
    }
  };
  const enter = (at: number): void => {
    code.entries.add(at);
    arrive(at, atFunctionStart());
  };

  enter(entry);
  for (let instruction = waiting.pop(); instruction; instruction = waiting.pop()) {
    const { operation, next, target } = instruction;
    const registers = after(instruction, instruction.registers);
    if (target !== null && operation === 'call') enter(target);
    else if (target !== null) arrive(target, registers);
    if (fallsThrough(instruction)) arrive(next, registers);
  }
}

/** Every 16-bit number in the program's tables and variables, at any alignment. */
function storedNumbers(flash: Uint16Array, { codeStart, codeEnd }: Layout): number[] {
  return [flash.slice(VECTORS_END, codeStart), flash.slice(codeEnd)].flatMap((words) => {
    const bytes = new Uint8Array(words.buffer);
    return Array.from(bytes.subarray(1), (high, index) => (high << 8) | (bytes[index] ?? 0));
  });
}

/** Every 16-bit number that the code loads into a pair of registers. */
function loadedNumbers(code: Code): number[] {
  return [...code.reached.values()].flatMap((instruction) => {
    if (instruction.operation !== 'ldi' && instruction.operation !== 'mov') return [];
    const registers = after(instruction, instruction.registers);
    const written = ((instruction.opcode >> 4) & 30) | (instruction.operation === 'ldi' ? 16 : 0);
    return pairValue(registers, written) ?? [];
  });
}

const uses = ({ reached }: Code, operation: Instruction['operation']): boolean =>
  [...reached.values()].some((instruction) => instruction.operation === operation);

/** Where a pointer to code leads is not known, so any number in the program may be one. */
function explorePointers(
  instructions: Map<number, Instruction>,
  code: Code,
  stored: number[],
): number[] {
  let numbers: number[] = [];
  for (let before = 0; code.reached.size > before;) {
    before = code.reached.size;
    numbers = [...stored, ...loadedNumbers(code)].sort((a, b) => a - b);
    for (const at of numbers) if (!code.reached.has(at)) explore(instructions, code, at);
  }
  return numbers;
}

/** A call leads to the start of a function, but an IJMP may lead into the middle of one. */
function jumpTargets(flash: Uint16Array, layout: Layout, at: number, numbers: number[]): number[] {
  // This one goes back to just after the jump that came to it, which is an entry already.
  if (flash[at - 1] === ENDS_SHARED_PROLOGUE) return [];
  if (flash[at - 1] === ENDS_TABLE_JUMP) return [...flash.subarray(VECTORS_END, layout.codeStart)];
  return numbers;
}

export function readCode(flash: Uint16Array, layout: Layout): Result<Code, SpliceProblem> {
  const swept = sweep(flash, layout);
  if (!swept.ok) return swept;
  const code: Code = { reached: new Map(), sources: new Map(), entries: new Set() };
  for (const entry of [layout.codeStart, ...layout.handlers.values()]) {
    if (!swept.value.has(entry)) return refuse(dataAmongCode(entry));
    explore(swept.value, code, entry);
  }
  if (uses(code, 'icall') || uses(code, 'ijmp')) {
    const numbers = explorePointers(swept.value, code, storedNumbers(flash, layout));
    for (const { at, operation } of code.reached.values()) {
      if (operation !== 'ijmp') continue;
      for (const target of jumpTargets(flash, layout, at, numbers)) code.entries.add(target);
    }
  }

  for (const { at, operation, target, registers } of code.reached.values()) {
    if (target !== null) code.sources.set(target, [...(code.sources.get(target) ?? []), at]);
    const read = operation === 'lpm' ? (pairValue(registers, Z) ?? 0) >> 1 : 0;
    if (read >= layout.codeStart && read < layout.codeEnd) return refuse(dataAmongCode(read));
  }
  return ok(code);
}

/** The addresses of the instructions that may run within one of the program's interrupts. */
export function withinInterrupts({ reached, entries }: Code, { handlers }: Layout): Set<number> {
  const addresses = new Set(handlers.values());
  // A Set's iterator also visits what is added on the way.
  for (const at of addresses) {
    const instruction = reached.get(at);
    if (!instruction) continue;
    const { operation, target, next } = instruction;
    if (target !== null) addresses.add(target);
    if (fallsThrough(instruction)) addresses.add(next);
    if (operation === 'icall' || operation === 'ijmp') entries.forEach((to) => addresses.add(to));
  }
  return addresses;
}
