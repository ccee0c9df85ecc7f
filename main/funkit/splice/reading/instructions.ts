// Decodes the ATmega32U2's instructions, as far as the splicer needs.
import { IO_START, X, Y, Z } from '../../../../common/atmega32u2';

/** Each name with the mask and the value that pick it out. The first match counts. */
const PATTERNS = [
  ['nop', 0xffff, 0x0000],
  ['movw', 0xff00, 0x0100],
  ['cpse', 0xfc00, 0x1000],
  ['compare', 0xec00, 0x0400],
  ['compare', 0xf000, 0x3000],
  ['eor', 0xfc00, 0x2400],
  ['mov', 0xfc00, 0x2c00],
  ['subtract', 0xec00, 0x0800],
  ['add', 0xec00, 0x0c00],
  ['and', 0xfc00, 0x2000],
  ['or', 0xfc00, 0x2800],
  ['sbci', 0xf000, 0x4000],
  ['subi', 0xf000, 0x5000],
  ['ori', 0xf000, 0x6000],
  ['andi', 0xf000, 0x7000],
  ['ldd', 0xd200, 0x8000],
  ['std', 0xd200, 0x8200],
  ['lds', 0xfe0f, 0x9000],
  ['sts', 0xfe0f, 0x9200],
  ['pop', 0xfe0f, 0x900f],
  ['push', 0xfe0f, 0x920f],
  ['lpm', 0xfe0e, 0x9004],
  ['lpm', 0xffff, 0x95c8],
  ['ldd', 0xfe0f, 0x900c],
  ['std', 0xfe0f, 0x920c],
  ['step-pointer', 0xfc07, 0x9001],
  ['step-pointer', 0xfc07, 0x9002],
  ['step-pointer', 0xfc0f, 0x900d],
  ['step-pointer', 0xfc0f, 0x900e],
  ['sei', 0xffff, 0x9478],
  ['cli', 0xffff, 0x94f8],
  ['flag', 0xff0f, 0x9408],
  ['ret', 0xffef, 0x9508],
  ['sleep', 0xffff, 0x9588],
  ['control', 0xffff, 0x9598],
  ['control', 0xffff, 0x95a8],
  ['spm', 0xffff, 0x95e8],
  ['ijmp', 0xffff, 0x9409],
  ['icall', 0xffff, 0x9509],
  ['jmp', 0xffff, 0x940c],
  ['call', 0xffff, 0x940e],
  ['inc', 0xfe0f, 0x9403],
  ['dec', 0xfe0f, 0x940a],
  ['arithmetic', 0xfe0c, 0x9400],
  ['arithmetic', 0xfe0d, 0x9405],
  ['arithmetic', 0xfe0f, 0x9406],
  ['adiw', 0xff00, 0x9600],
  ['sbiw', 0xff00, 0x9700],
  ['change-io-bit', 0xfd00, 0x9800],
  ['skip-on-io-bit', 0xfd00, 0x9900],
  ['in', 0xf800, 0xb000],
  ['out', 0xf800, 0xb800],
  ['jmp', 0xf000, 0xc000],
  // RCALL to the next instruction is how compilers take two bytes of stack.
  ['reserve', 0xffff, 0xd000],
  ['call', 0xf000, 0xd000],
  ['ldi', 0xf000, 0xe000],
  ['branch', 0xf800, 0xf000],
  ['arithmetic', 0xfe08, 0xf800],
  ['flag', 0xfe08, 0xfa00],
  ['skip-on-bit', 0xfc08, 0xfc00],
] as const;

export type Operation = (typeof PATTERNS)[number][0];

export interface Instruction {
  at: number;
  /** The address after it. */
  next: number;
  operation: Operation;
  opcode: number;
  words: number[];
  /** Where a jump, call, branch or skip leads. */
  target: number | null;
}

/** Where an instruction reads or writes data. */
export interface Operand {
  /** The low register of X, Y or Z, or null if `offset` is the whole address. */
  pointer: number | null;
  offset: number;
  writes: boolean;
}

export const ERASED = 0xffff;

const SKIPS: Operation[] = ['cpse', 'skip-on-bit', 'skip-on-io-bit'];
const PC_MASK = 0x3fff;

/** LDS, STS, JMP and CALL take two words. */
const sizeOf = (opcode: number): number =>
  (opcode & 0xfc0f) === 0x9000 || (opcode & 0xfe0c) === 0x940c ? 2 : 1;

export const isSkip = ({ operation }: Instruction): boolean => SKIPS.includes(operation);

export const fallsThrough = ({ operation }: Instruction): boolean =>
  operation !== 'jmp' && operation !== 'ijmp' && operation !== 'ret';

/** Where it may go on to, within its own function. */
export function successorsOf(instruction: Instruction): number[] {
  const { operation, next, target } = instruction;
  const jumps = target !== null && operation !== 'call';
  return [...(jumps ? [target] : []), ...(fallsThrough(instruction) ? [next] : [])];
}

/** Null for a word that is no instruction of this chip. */
export function decode(flash: Uint16Array, at: number): Instruction | null {
  const opcode = flash[at] ?? ERASED;
  const [operation] = PATTERNS.find(([, mask, value]) => (opcode & mask) === value) ?? [];
  if (!operation) return null;
  const next = at + sizeOf(opcode);
  const words = [...flash.subarray(at, next)];

  let target: number | null = null;
  if (operation === 'jmp' || operation === 'call') {
    target = words[1] ?? (next + ((opcode << 20) >> 20)) & PC_MASK;
  } else if (operation === 'branch') target = next + ((opcode << 22) >> 25);
  else if (SKIPS.includes(operation)) target = next + sizeOf(flash[next] ?? 0);
  return { at, next, operation, opcode, words, target };
}

/** The fields of an opcode. Each means something only in the instructions that have it. */
export const registerOf = (opcode: number): number => (opcode >> 4) & 31;
export const upperRegisterOf = (opcode: number): number => registerOf(opcode) | 16;
export const sourceOf = (opcode: number): number => (opcode & 15) | ((opcode >> 5) & 16);
export const constantOf = (opcode: number): number => (opcode & 15) | ((opcode >> 4) & 0xf0);
export const pairOf = (opcode: number): number => 24 + ((opcode >> 3) & 6);
export const amountOf = (opcode: number): number => (opcode & 15) | ((opcode >> 2) & 0x30);
export const bitOf = (opcode: number): number => opcode & 7;

/** Of SBI and SBIS, as against CBI and SBIC. */
export const isForSetBit = (opcode: number): boolean => (opcode & 0x0200) !== 0;

export const steppedPointerOf = (opcode: number): number =>
  (opcode & 12) === 12 ? X : opcode & 8 ? Y : Z;

/** Null if it has none, or steps a pointer through memory, which no register access does. */
export function operandOf({ operation, opcode, words }: Instruction): Operand | null {
  switch (operation) {
    case 'lds':
    case 'sts':
      return { pointer: null, offset: words[1] ?? 0, writes: operation === 'sts' };
    case 'in':
    case 'out': {
      const offset = IO_START + ((opcode & 15) | ((opcode >> 5) & 0x30));
      return { pointer: null, offset, writes: operation === 'out' };
    }
    case 'change-io-bit':
    case 'skip-on-io-bit': {
      const offset = IO_START + ((opcode >> 3) & 31);
      return { pointer: null, offset, writes: operation === 'change-io-bit' };
    }
    case 'ldd':
    case 'std': {
      const writes = operation === 'std';
      if (opcode & 0x1000) return { pointer: X, offset: 0, writes };
      const offset = (opcode & 7) | ((opcode >> 7) & 0x18) | ((opcode >> 8) & 0x20);
      return { pointer: opcode & 8 ? Y : Z, offset, writes };
    }
    default:
      return null;
  }
}
