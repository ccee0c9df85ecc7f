// Tells code from data. Every word of the .text section's code must read as an instruction, and only
// those that the program can reach are ever changed.
import {
  BOOTLOADER_START_WORD,
  VECTOR_COUNT,
  VECTOR_WORDS,
  Z,
} from '../../../../common/atmega32u2';
import { ok, refuse, type Result } from '../../../../common/result';
import type { SpliceProblem } from '../problems';
import { decode, ERASED, fallsThrough, successorsOf, type Instruction } from './instructions';
import type { Layout } from './layout';
import { after, AT_FUNCTION_START, merge, pairValue, valueIn, type Registers } from './registers';

export interface Reached extends Instruction {
  /** As it begins. */
  registers: Registers;
}

export type Instructions = Map<number, Instruction>;

export interface Code {
  /** Every instruction by its address, whether or not it can run. */
  all: Instructions;
  /** The instructions that can run. */
  reached: Map<number, Reached>;
  /** For each address, the jumps, branches and skips that lead to it. */
  sources: Map<number, number[]>;
  /** Addresses that a call, an interrupt or a pointer may lead to. */
  entries: Set<number>;
  /** The numbers in the program that are addresses of instructions, and so may be pointers. */
  pointers: { stored: number[]; loaded: number[] };
  /** For each jump to libgcc's table jump, the cases of its `switch`. */
  switches: Map<number, number[]>;
}

const VECTORS_END = VECTOR_COUNT * VECTOR_WORDS;
/** The last two instructions of libgcc's shared prologue: `out SPL, r28` and `ijmp`. */
const ENDS_SHARED_PROLOGUE = 0xbfcd;
/** libgcc's `__tablejump2__`, which jumps to the address in the word of flash that Z names. */
const TABLE_JUMP = [0x0fee, 0x1fff, 0x9005, 0x91f4, 0x2de0, 0x9409];

/** A jump to one of these restarts the program, or leaves it. */
export const leavesProgram = (target: number): boolean =>
  target === 0 || target === BOOTLOADER_START_WORD;

/** Reads .text from end to end, and follows whatever leads from there into another section. */
function decodeAll(
  flash: Uint16Array,
  layout: Layout,
  functions: number[],
): Result<Instructions, SpliceProblem> {
  const { codeStart, codeEnd, handlers } = layout;
  const all: Instructions = new Map();
  for (let at = codeStart; at < codeEnd;) {
    const instruction = decode(flash, at);
    if (!instruction || instruction.next > codeEnd) return refuse({ code: 'data-among-code', at });
    all.set(at, instruction);
    at = instruction.next;
  }

  const follow = (from: number, to: number): SpliceProblem | null => {
    if (all.has(to) || leavesProgram(to)) return null;
    if (to >= codeStart && to < codeEnd) return { code: 'data-among-code', at: from };
    const instruction = to >= codeEnd && decode(flash, to);
    if (!instruction) return { code: 'code-outside-text', at: from, to };
    all.set(to, instruction);
    return null;
  };
  for (const entry of [...handlers.values(), ...functions.filter((at) => at >= codeEnd)]) {
    const problem = follow(entry, entry);
    if (problem) return refuse(problem);
  }
  // A Map's iterator also visits what is added on the way.
  for (const instruction of all.values()) {
    const { at, operation, target, next } = instruction;
    // A call that never returns may be the last instruction of its section.
    const endsSection = operation === 'call' && flash[next] === ERASED;
    const onward = fallsThrough(instruction) && !endsSection ? next : at;
    const problem = follow(at, target ?? at) ?? follow(at, onward);
    if (problem) return refuse(problem);
  }
  return ok(all);
}

/** Follows every path from an entry, until what is known of the registers stops changing. */
function explore(code: Code, entry: number): void {
  const waiting: Reached[] = [];
  const arrive = (at: number, registers: Registers): void => {
    const [instruction, known] = [code.all.get(at), code.reached.get(at)];
    const merged = known ? merge(known.registers, registers) : registers;
    if (!instruction || merged === known?.registers) return;
    const reached = Object.assign(known ?? { ...instruction }, { registers: merged });
    code.reached.set(at, reached);
    waiting.push(reached);
  };
  const enter = (at: number): void => {
    code.entries.add(at);
    arrive(at, AT_FUNCTION_START);
  };

  enter(entry);
  for (let instruction = waiting.pop(); instruction; instruction = waiting.pop()) {
    const registers = after(instruction, instruction.registers);
    if (instruction.operation === 'call') enter(instruction.target ?? 0);
    for (const at of successorsOf(instruction)) arrive(at, registers);
  }
}

/** Every 16-bit number in the program's tables and variables, at any alignment. */
function storedNumbers(flash: Uint16Array, layout: Layout): number[] {
  const { codeStart, codeEnd, programEnd } = layout;
  const tables = [flash.slice(VECTORS_END, codeStart), flash.slice(codeEnd, programEnd)];
  return tables.flatMap((words) => {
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

export const findReached = ({ reached }: Code, operation: Instruction['operation']): Reached[] =>
  [...reached.values()].filter((instruction) => instruction.operation === operation);

/** Where a pointer to code leads is not known, so any number in the program may be one. */
function explorePointers(code: Code, stored: number[]): void {
  const addressesIn = (numbers: number[]): number[] =>
    [...new Set(numbers)].filter((at) => code.all.has(at)).sort((a, b) => a - b);
  code.pointers.stored = addressesIn(stored);
  for (let before = 0; code.reached.size > before;) {
    before = code.reached.size;
    code.pointers.loaded = addressesIn(loadedNumbers(code));
    for (const at of addressesIn([...code.pointers.stored, ...code.pointers.loaded])) {
      if (!code.reached.has(at)) explore(code, at);
    }
  }
}

const isTableJump = (flash: Uint16Array, at: number): boolean =>
  TABLE_JUMP.every((word, index) => flash[at + index] === word);

/** A table starts at the address that its `switch` adds to Z, and names places in that function. */
function findSwitches(flash: Uint16Array, code: Code): Map<number, number[]> {
  const functions = [...code.all.values()].flatMap(({ operation, target }) =>
    operation === 'call' && target !== null ? target : [],
  );
  const tables = findReached(code, 'jmp').flatMap(({ at, target, registers }) => {
    const index = valueIn(registers, Z);
    const isSwitch = index.kind === 'indexed' && isTableJump(flash, target ?? 0);
    return isSwitch ? [{ at, start: index.base }] : [];
  });
  const firstAfter = (addresses: number[], address: number): number =>
    Math.min(flash.length, ...addresses.filter((other) => other > address));
  const starts = tables.map(({ start }) => start);

  return new Map(
    tables.map(({ at, start }) => {
      const from = Math.max(0, ...functions.filter((entry) => entry <= at));
      const to = firstAfter(functions, at);
      const words = [...flash.subarray(start, firstAfter(starts, start))];
      const length = words.findIndex((word) => word < from || word >= to || !code.all.has(word));
      return [at, length < 0 ? words : words.slice(0, length)];
    }),
  );
}

/** A call leads to the start of a function, but an IJMP may lead into the middle of one. */
function jumpTargets(flash: Uint16Array, { pointers }: Code, at: number): number[] {
  // This one goes back to just after the jump that came to it, which is an entry already.
  if (flash[at - 1] === ENDS_SHARED_PROLOGUE) return [];
  if (isTableJump(flash, at + 1 - TABLE_JUMP.length)) return pointers.stored;
  return [...pointers.stored, ...pointers.loaded];
}

/** `functions` are the entries that the file's symbols give, if it has any. */
export function readCode(
  flash: Uint16Array,
  layout: Layout,
  functions: number[],
): Result<Code, SpliceProblem> {
  const all = decodeAll(flash, layout, functions);
  if (!all.ok) return all;
  const code: Code = {
    all: all.value,
    reached: new Map(),
    sources: new Map(),
    entries: new Set(),
    pointers: { stored: [], loaded: [] },
    switches: new Map(),
  };
  for (const entry of [layout.codeStart, ...layout.handlers.values()]) explore(code, entry);
  if (findReached(code, 'icall').length + findReached(code, 'ijmp').length > 0) {
    explorePointers(code, storedNumbers(flash, layout));
    code.switches = findSwitches(flash, code);
    for (const { at } of findReached(code, 'ijmp')) {
      for (const target of jumpTargets(flash, code, at)) code.entries.add(target);
    }
  }

  for (const { at, operation, target, registers } of code.reached.values()) {
    if (target !== null) code.sources.set(target, [...(code.sources.get(target) ?? []), at]);
    const read = operation === 'lpm' ? (pairValue(registers, Z) ?? 0) >> 1 : 0;
    if (read >= layout.codeStart && read < layout.codeEnd) {
      return refuse({ code: 'data-among-code', at: read });
    }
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
