// avr-gcc lays a program out as vectors, tables, start-up code, functions, `_exit`, more tables (in
// version 14), and the initial values of variables. The start-up code gives away where each part is.
import { RAM_END, RAM_START, VECTOR_COUNT, VECTOR_WORDS, Z } from '../../../../common/atmega32u2';
import {
  constantOf,
  decode,
  ERASED,
  sourceOf,
  upperRegisterOf,
  type Instruction,
} from './instructions';

export interface Layout {
  codeStart: number;
  /** The address after `_exit`, which ends the .text section's code. */
  codeEnd: number;
  /** The first instruction after the stack pointer has been set. */
  afterOpening: number;
  /** The two LDIs that hold the first stack pointer. */
  stackPointerAt: number;
  callMain: Instruction;
  jumpToExit: Instruction;
  /** The initial values of the variables, as they are copied to the start of RAM. */
  initialData: Uint8Array;
  /** The address after the last word of flash that is not padding. */
  programEnd: number;
  /** The data address after the variables that the start-up code fills. */
  variablesEnd: number;
  /** Where each interrupt that the program handles leads, by vector. */
  handlers: Map<number, number>;
}

/** Clears r1 and SREG, and sets the stack pointer to the end of this chip's RAM. */
const OPENING = [0x2411, 0xbe1f, 0xefcf, 0xe0d0 | (RAM_END >> 8), 0xbfde, 0xbfcd];
const STACK_POINTER_OFFSET = 2;
/** Room for a program's own .init sections between the library's. */
const MAX_START_UP_WORDS = 256;
const LPM_R0_Z_PLUS = 0x9005;

function readHandlers(flash: Uint16Array): Map<number, number> | null {
  const handlers = new Map<number, number>();
  for (let vector = 1; vector < VECTOR_COUNT; vector++) {
    const jump = decode(flash, vector * VECTOR_WORDS);
    if (jump?.operation !== 'jmp' || jump.target === null) return null;
    // The vectors that have no handler all lead to a jump to the reset vector.
    const first = decode(flash, jump.target);
    if (first?.operation !== 'jmp' || first.target !== 0) handlers.set(vector, jump.target);
  }
  return handlers;
}

/** `_exit` ends in an endless loop. With destructors, a loop that calls them comes first. */
function findCodeEnd(flash: Uint16Array, exit: number): number | null {
  let instruction = decode(flash, exit);
  while (instruction && instruction.target !== instruction.at) {
    const { operation, target, next } = instruction;
    instruction = decode(flash, operation === 'jmp' ? Math.max(target ?? 0, next) : next);
  }
  return instruction?.next ?? null;
}

interface StartUp {
  callMain: Instruction;
  jumpToExit: Instruction;
  /** Byte addresses in flash. */
  data: { start: number; end: number };
  variablesEnd: number;
}

function readStartUp(flash: Uint16Array, codeStart: number): StartUp | null {
  const loaded = new Uint8Array(32);
  const pair = (low: number, high: number): number => ((loaded[high] ?? 0) << 8) | low;
  const data = { start: 0, end: 0 };
  let variablesEnd = RAM_START;
  let instruction = decode(flash, codeStart);
  while (instruction && instruction.at < codeStart + MAX_START_UP_WORDS) {
    const { operation, opcode } = instruction;
    const following = decode(flash, instruction.next);
    if (!following) break;
    if (operation === 'ldi') loaded[upperRegisterOf(opcode)] = constantOf(opcode);
    if (opcode === LPM_R0_Z_PLUS) data.start ||= pair(loaded[Z] ?? 0, Z + 1);
    // The loops that fill .data and clear .bss each end with `cpi r26, low` and `cpc r27, high`.
    if ((opcode & 0xf0f0) === 0x30a0 && (following.opcode & 0xfff0) === 0x07b0) {
      variablesEnd = Math.max(variablesEnd, pair(constantOf(opcode), sourceOf(following.opcode)));
      if (data.start) data.end ||= data.start + variablesEnd - RAM_START;
    }
    if (operation === 'call' && following.operation === 'jmp') {
      return { callMain: instruction, jumpToExit: following, data, variablesEnd };
    }
    instruction = following;
  }
  return null;
}

/** Null unless the program starts as avr-libc's do. `flash` must cover the whole chip. */
export function readLayout(flash: Uint16Array): Layout | null {
  const codeStart = decode(flash, 0)?.target ?? 0;
  const handlers = readHandlers(flash);
  if (!handlers || OPENING.some((word, index) => flash[codeStart + index] !== word)) return null;
  const startUp = readStartUp(flash, codeStart);
  const codeEnd = startUp && findCodeEnd(flash, startUp.jumpToExit.target ?? 0);
  if (!startUp || !codeEnd) return null;

  const { data, ...rest } = startUp;
  const programmedEnd = flash.findLastIndex((word) => word !== ERASED) + 1;
  return {
    ...rest,
    codeStart,
    codeEnd,
    afterOpening: codeStart + OPENING.length,
    stackPointerAt: codeStart + STACK_POINTER_OFFSET,
    initialData: new Uint8Array(flash.buffer).subarray(data.start, data.end),
    programEnd: Math.max(programmedEnd, Math.ceil(data.end / 2)),
    handlers,
  };
}
