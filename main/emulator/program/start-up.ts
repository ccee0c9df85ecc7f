import { RAM_START } from '../../../common/atmega32u2';
import { CALL, callTarget, jumpTarget } from '../chip/opcodes';

/** What avr-libc's start-up code gives away, even in a file with no symbols. */
export interface StartUp {
  /** The stack pointer's first value. */
  stackTop: number;
  /** The address after the last global variable. */
  staticEnd: number;
  /** The word address that `main` returns to by way of `exit`, if it can be found. */
  exit: number | null;
}

/** `clr r1` and `out SREG, r1`; two LDIs follow, and then `out SPH, r29` and `out SPL, r28`. */
const [CLEAR_R1, CLEAR_SREG, SET_SPH, SET_SPL] = [0x2411, 0xbe1f, 0xbfde, 0xbfcd];
/** Room for a program's own .init sections between the library's. */
const MAX_WORDS = 256;
const LDI = 0xe;

const constant = (opcode: number): number => (opcode & 15) | ((opcode >> 4) & 0xf0);

/** Null if the program does not start as avr-libc's do. */
export function readStartUp(image: Uint8Array): StartUp | null {
  const flash = new Uint16Array(Uint8Array.from(image).buffer, 0, image.length >> 1);
  const start = jumpTarget(flash, 0);
  if (start === null) return null;
  const [clearR1, clearSreg, low = 0, high = 0, setSph, setSpl] = flash.subarray(start);
  if (clearR1 !== CLEAR_R1 || clearSreg !== CLEAR_SREG) return null;
  if (setSph !== SET_SPH || setSpl !== SET_SPL) return null;

  const stackTop = (constant(high) << 8) | constant(low);
  const registers = new Uint8Array(32);
  let staticEnd = RAM_START;
  for (let pc = start; pc < start + MAX_WORDS; pc++) {
    const [opcode = 0, next = 0] = flash.subarray(pc);
    if (opcode >> 12 === LDI) registers[16 + ((opcode >> 4) & 15)] = constant(opcode);
    // The loops that fill .data and .bss each end with `cpi r26, low` and `cpc r27, high`.
    if ((opcode & 0xf0f0) === 0x30a0 && (next & 0xfff0) === 0x07b0) {
      staticEnd = Math.max(staticEnd, (registers[16 + (next & 15)]! << 8) | constant(opcode));
    }
    if (callTarget(flash, pc) === null) continue;
    if (opcode === CALL) pc++;
    // Only the call of `main` is followed by a jump.
    const exit = jumpTarget(flash, pc + 1);
    if (exit !== null) return { stackTop, staticEnd, exit };
  }
  return { stackTop, staticEnd, exit: null };
}
