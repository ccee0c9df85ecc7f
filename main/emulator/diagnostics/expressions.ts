// Evaluates DWARF's location expressions (section 2.5 of the standard), as far as GCC uses them.
import { RAM_END } from '../../../common/atmega32u2';
import { ByteReader } from '../program/debug/byte-reader';
import type { PassedArgument } from '../program/program';
import type { FrameState } from './unwind';
import type { Bytes } from './values';

export interface Surroundings {
  /** Reads the data space, giving null for a byte that holds no variable. */
  readMemory(address: number, size: number): Bytes;
  passed: PassedArgument[];
}

const Op = {
  addr: 0x03,
  const1u: 0x08,
  const4s: 0x0d,
  constu: 0x10,
  consts: 0x11,
  plusConstant: 0x23,
  lit0: 0x30,
  reg0: 0x50,
  breg0: 0x70,
  fbreg: 0x91,
  piece: 0x93,
  derefSize: 0x94,
  implicitValue: 0x9e,
  stackValue: 0x9f,
  uninitialised: 0xf0,
} as const;
/** DWARF 5's number for each of these, and that of GNU's extension before it. */
const [ENTRY_VALUE, CONVERT] = [
  [0xa3, 0xf3],
  [0xa8, 0xf7],
];
const REGISTERS = 32;

const UNARY: Partial<Record<number, (value: number) => number>> = {
  0x19: Math.abs,
  0x1f: (value) => -value,
  0x20: (value) => ~value,
};

const BINARY: Partial<Record<number, (left: number, right: number) => number>> = {
  0x1a: (left, right) => left & right,
  0x1c: (left, right) => left - right,
  0x1e: Math.imul,
  0x21: (left, right) => left | right,
  0x22: (left, right) => left + right,
  0x24: (left, right) => left << right,
  0x25: (left, right) => left >>> right,
  0x26: (left, right) => left >> right,
  0x27: (left, right) => left ^ right,
  0x29: (left, right) => Number(left === right),
  0x2e: (left, right) => Number(left !== right),
};

/** The value depends on something that is lost, or on an operator that is not read here. */
class Unavailable extends Error {}

function numberFrom(bytes: Bytes): number {
  if (bytes.includes(null)) throw new Unavailable();
  return bytes.reduceRight<number>((value, byte) => (value << 8) | (byte ?? 0), 0);
}

/** A value that starts in one register may go on for up to four. Its use decides how many matter. */
function registerValue({ registers }: FrameState, first: number): number {
  const [low = null, ...higher] = registers.slice(first, first + 4);
  return numberFrom([low, ...higher.map((byte) => byte ?? 0)]);
}

/** What a register held when the function was called. `operand` is a regN, or a typed register. */
function entryValue(operand: Buffer, { caller }: FrameState, surroundings: Surroundings): number {
  const first = operand.readUInt8();
  const register = first < Op.breg0 ? first - Op.reg0 : operand.readUInt8(1);
  const argument = surroundings.passed.find(
    (each) => each.returnTo - 1 === caller?.address && each.register === register,
  );
  if (!argument || !caller) throw new Unavailable();
  const asValue = Uint8Array.of(...argument.value, Op.stackValue);
  return numberFrom(evaluate(asValue, 4, caller, surroundings));
}

/** A value is made of pieces, each from registers, memory or a computation. */
export function evaluate(
  expression: Uint8Array,
  size: number,
  frame: FrameState,
  surroundings: Surroundings,
): Bytes {
  const reader = new ByteReader(Buffer.from(expression));
  const value: Bytes = [];
  let stack: number[] = [];
  /** The bytes of the current piece, unless they lie at the address on top of the stack. */
  let direct: Bytes | null = null;

  const pop = (): number => stack.pop() ?? 0;
  const push = (number: number): void => void stack.push(number | 0);
  // The linker's addresses for the data space start at 0x800000.
  const popMemory = (count: number): Bytes => surroundings.readMemory(pop() & 0xffff, count);
  const endPiece = (count: number): void => {
    const bytes = direct ?? (stack.length > 0 ? popMemory(count) : []);
    for (let index = 0; index < count; index++) value.push(bytes[index] ?? null);
    [stack, direct] = [[], null];
  };

  try {
    while (!reader.isAtEnd) {
      const op = reader.unsigned(1);
      const [unary, binary] = [UNARY[op], BINARY[op]];
      if (unary) push(unary(pop()));
      else if (binary) {
        const right = pop();
        push(binary(pop(), right));
      } else if (op === Op.addr) push(reader.unsigned(4));
      else if (op >= Op.const1u && op <= Op.const4s) {
        // Each size has an unsigned operator and then a signed one.
        const bytes = reader.take(1 << ((op - Op.const1u) >> 1));
        push(op & 1 ? bytes.readIntLE(0, bytes.length) : bytes.readUIntLE(0, bytes.length));
      } else if (op === Op.constu || op === Op.consts) push(reader.leb(op === Op.consts));
      else if (op === Op.plusConstant) push(pop() + reader.leb());
      else if (op >= Op.lit0 && op < Op.reg0) push(op - Op.lit0);
      else if (op >= Op.reg0 && op < Op.breg0) direct = frame.registers.slice(op - Op.reg0);
      else if (op >= Op.breg0 && op < Op.breg0 + REGISTERS)
        push(registerValue(frame, op - Op.breg0) + reader.leb(true));
      else if (op === Op.fbreg) push(frame.base + reader.leb(true));
      else if (op === Op.derefSize) push(numberFrom(popMemory(reader.unsigned(1))));
      else if (op === Op.implicitValue) direct = [...reader.take(reader.leb())];
      else if (op === Op.stackValue) direct = [...new Uint8Array(Int32Array.of(pop()).buffer)];
      else if (op === Op.piece) endPiece(Math.min(reader.leb(), RAM_END));
      else if (ENTRY_VALUE.includes(op))
        push(entryValue(reader.take(reader.leb()), frame, surroundings));
      // GCC converts only between integers here, and the variable's size cuts the result.
      else if (CONVERT.includes(op)) reader.leb();
      else if (op !== Op.uninitialised) throw new Unavailable();
    }
  } catch (error) {
    if (!(error instanceof Unavailable || error instanceof RangeError)) throw error;
    [stack, direct] = [[], null];
  }
  endPiece(size - value.length);
  return value.slice(0, size);
}
