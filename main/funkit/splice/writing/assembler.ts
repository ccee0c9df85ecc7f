// The few instructions that stubs are made of.
import { IO_START } from '../../../../common/atmega32u2';

/** A word of a stub, or an address in the program, which is looked up once the stub has its place. */
export type Word = number | { original: number };

const [JMP, CALL] = [0x940c, 0x940e];
const withRegister = (opcode: number, register: number): number => opcode | (register << 4);

function withPort(opcode: number, address: number): number {
  const port = address - IO_START;
  return opcode | (port & 15) | ((port & 0x30) << 5);
}

export const [NOP, SEI, CLI, SLEEP, RET, RETI] = [0x0000, 0x9478, 0x94f8, 0x9588, 0x9508, 0x9518];

export const jmp = (to: number): number[] => [JMP, to];
export const call = (to: number): number[] => [CALL, to];
/** Goes on from an instruction of the program, wherever that now is. */
export const resume = (original: number): Word[] => [JMP, { original }];
export const jumpOver = (words: number): number => 0xc000 | words;
export const jumpBackOver = (words: number): number => 0xc000 | (-(words + 1) & 0xfff);
export const branchOverIfInterruptsOff = (words: number): number => 0xf407 | (words << 3);
export const branchOverIfInterruptsOn = (words: number): number => 0xf007 | (words << 3);
/** A branch over the next words, on the opposite condition to the one given. */
export const oppositeBranch = (branch: number, words: number): number =>
  ((branch & 0xfc07) ^ 0x0400) | (words << 3);

export const push = (register: number): number => withRegister(0x920f, register);
export const pop = (register: number): number => withRegister(0x900f, register);
export const lds = (register: number, at: number): number[] => [withRegister(0x9000, register), at];
export const sts = (at: number, register: number): number[] => [withRegister(0x9200, register), at];
export const input = (register: number, at: number): number =>
  withPort(withRegister(0xb000, register), at);
export const output = (at: number, register: number): number =>
  withPort(withRegister(0xb800, register), at);
export const sbrc = (register: number, bit: number): number => withRegister(0xfc00, register) | bit;
export const sbrs = (register: number, bit: number): number => withRegister(0xfe00, register) | bit;

const withPortBit = (opcode: number, address: number, bit: number): number =>
  opcode | ((address - IO_START) << 3) | bit;
export const sbi = (at: number, bit: number): number => withPortBit(0x9a00, at, bit);
export const cbi = (at: number, bit: number): number => withPortBit(0x9800, at, bit);
export const sbic = (at: number, bit: number): number => withPortBit(0x9900, at, bit);
export const sbis = (at: number, bit: number): number => withPortBit(0x9b00, at, bit);

const withByte = (opcode: number, register: number, byte: number): number =>
  withRegister(opcode, register - 16) | (byte & 15) | ((byte & 0xf0) << 4);
export const ldi = (register: number, byte: number): number => withByte(0xe000, register, byte);
export const ori = (register: number, byte: number): number => withByte(0x6000, register, byte);
export const andi = (register: number, byte: number): number => withByte(0x7000, register, byte);
export const ldiPair = (low: number, value: number): number[] => [
  ldi(low, value & 0xff),
  ldi(low + 1, value >> 8),
];
export const mov = (to: number, from: number): number =>
  withRegister(0x2c00, to) | (from & 15) | ((from & 16) << 5);
export const movw = (to: number, from: number): number => withRegister(0x0100, to / 2) | (from / 2);
export const addToZ = (amount: number): number => 0x9630 | (amount & 15) | ((amount & 0x30) << 2);
