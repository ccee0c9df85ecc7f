// avr-gcc lays a program out as vectors, tables, start-up code, functions, and then the first values
// of its variables. The start-up code gives away where each part ends.
import { RAM_END, RAM_START, VECTOR_COUNT, VECTOR_WORDS, Z } from '../../../../common/atmega32u2';
import { constantOf, decode, sourceOf, upperRegisterOf, type Instruction } from './instructions';

export interface Layout {
  codeStart: number;
  codeEnd: number;
  /** The two LDIs that hold the first stack pointer. */
  stackPointerAt: number;
  callMain: Instruction;
  jumpToExit: Instruction;
  /** The address after the variables that the start-up code fills. */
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

/** Null unless the program starts as avr-libc's do. */
export function readLayout(flash: Uint16Array): Layout | null {
  const codeStart = decode(flash, 0)?.target ?? 0;
  const handlers = readHandlers(flash);
  if (!handlers || OPENING.some((word, index) => flash[codeStart + index] !== word)) return null;

  const loaded = new Uint8Array(32);
  const pair = (low: number, high: number): number => ((loaded[high] ?? 0) << 8) | low;
  let [codeEnd, variablesEnd] = [flash.length, RAM_START];
  let instruction = decode(flash, codeStart);
  while (instruction && instruction.at < codeStart + MAX_START_UP_WORDS) {
    const { operation, opcode } = instruction;
    const following = decode(flash, instruction.next);
    if (!following) break;
    if (operation === 'ldi') loaded[upperRegisterOf(opcode)] = constantOf(opcode);
    // The loop that fills .data copies from just after the code.
    if (opcode === LPM_R0_Z_PLUS) codeEnd = Math.min(codeEnd, pair(loaded[Z] ?? 0, Z + 1) >> 1);
    // That loop and the one that clears .bss each end with `cpi r26, low` and `cpc r27, high`.
    if ((opcode & 0xf0f0) === 0x30a0 && (following.opcode & 0xfff0) === 0x07b0) {
      variablesEnd = Math.max(variablesEnd, pair(constantOf(opcode), sourceOf(following.opcode)));
    }
    if (operation === 'call' && following.operation === 'jmp') {
      const stackPointerAt = codeStart + STACK_POINTER_OFFSET;
      const [callMain, jumpToExit] = [instruction, following];
      return { codeStart, codeEnd, stackPointerAt, callMain, jumpToExit, variablesEnd, handlers };
    }
    instruction = following;
  }
  return null;
}
