// GCC begins a function by pushing the registers that it will change, and then makes room for its
// locals. Reading that code unwinds a frame whichever compiler built it: stabs have no frame tables.
import { jumpTarget, type Flash } from '../chip/opcodes';

export interface Prologue {
  /** The register of each push, in order. An interrupt pushes r0 again, to save SREG. */
  pushed: number[];
  /** The bytes of locals below those, or null if Y is not set up to point at them. */
  localsSize: number | null;
}

const [IN_YL_FROM_SPL, IN_YH_FROM_SPH, CLEAR_R1] = [0xb7cd, 0xb7de, 0x2411];
/** GCC makes room for two bytes by calling the next instruction, and for one by pushing r1. */
const [CALL_NEXT, PUSH_R1] = [0xd000, 0x921f];
const [XL, XH, YL, YH, ZH] = [26, 27, 28, 29, 31];

const isPush = (opcode: number): boolean => (opcode & 0xfe0f) === 0x920f;
const readsSreg = (opcode: number): boolean => (opcode & 0xfe0f) === 0xb60f;
/** LDI, SUBI and SBCI: the top four bits, an upper register and a byte. */
const [LDI, SUBI, SBCI] = [0xe, 0x5, 0x4];
const immediate = (opcode: number, operation: number, register: number): number | null =>
  opcode >> 12 === operation && 16 + ((opcode >> 4) & 15) === register
    ? ((opcode >> 4) & 0xf0) | (opcode & 15)
    : null;

/** What is subtracted from Y at `pc`, by SBIW or by SUBI and a borrow. */
function subtractedFromY(flash: Flash, pc: number): number {
  const [first = 0, second = 0] = [flash[pc], flash[pc + 1]];
  if ((first & 0xff30) === 0x9720) return ((first >> 2) & 0x30) | (first & 15);
  const low = immediate(first, SUBI, YL);
  return low === null ? 0 : low + 256 * (immediate(second, SBCI, YH) ?? 0);
}

/** `-mcall-prologues` loads X with the size of the locals, and jumps to pushes that all share. */
function sharedPrologue(flash: Flash, start: number): Prologue | null {
  const word = (offset: number): number => flash[start + offset] ?? 0;
  const [low, high] = [immediate(word(0), LDI, XL), immediate(word(1), LDI, XH)];
  const shared = jumpTarget(flash, start + 4);
  if (low === null || high === null || immediate(word(3), LDI, ZH) === null || shared === null)
    return null;
  const size = low + 256 * high;
  return { pushed: ownPrologue(flash, shared).pushed, localsSize: size > 0 ? size : null };
}

function ownPrologue(flash: Flash, start: number): Prologue {
  const pushed: number[] = [];
  let room = 0;
  for (let pc = start; ; pc++) {
    const opcode = flash[pc] ?? 0;
    if (opcode === CALL_NEXT) room += 2;
    else if (opcode === PUSH_R1 && pc > start) room += 1;
    else if (isPush(opcode)) pushed.push((opcode >> 4) & 31);
    else if (opcode === IN_YL_FROM_SPL && flash[pc + 1] === IN_YH_FROM_SPH)
      return { pushed, localsSize: room + subtractedFromY(flash, pc + 2) };
    else if (opcode !== CLEAR_R1 && !readsSreg(opcode)) return { pushed, localsSize: null };
  }
}

/** `start` is the function's address in words. */
export const readPrologue = (flash: Flash, start: number): Prologue =>
  sharedPrologue(flash, start) ?? ownPrologue(flash, start);
