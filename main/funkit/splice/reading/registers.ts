// Follows the registers through each instruction: far enough to know the program's pointers, its
// stack frames, and the bits that it writes to the chip's control registers.
import { RAM_END, RAM_START, SPL, Z } from '../../../../common/atmega32u2';
import {
  amountOf,
  bitOf,
  constantOf,
  isForSetBit,
  operandOf,
  pairOf,
  registerOf,
  sourceOf,
  steppedPointerOf,
  upperRegisterOf,
  type Instruction,
  type Operand,
} from './instructions';
import { and, byteIn, constant, either, loadedFrom, or, UNKNOWN, type Value } from './values';

/** The 32 registers, and then the stack pointer. */
export type Registers = readonly Value[];

export const STACK_POINTER = 32;
export const RETURN_ADDRESS_BYTES = 2;

// By avr-gcc's calling convention.
const ZERO_REGISTER = 1;
const CHANGED_BY_CALLS = [0, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 30, 31];

const LPM_TO_R0 = 0x95c8;
/** In an instruction that steps a pointer, this bit makes it a store. */
const STORES = 0x0200;

export const AT_FUNCTION_START: Registers = new Array<Value>(32)
  .fill(UNKNOWN)
  .with(ZERO_REGISTER, constant(0))
  .concat({ kind: 'stack', depth: 0 });

export const valueIn = (registers: Registers, register: number): Value =>
  registers[register] ?? UNKNOWN;

export function pairValue(registers: Registers, low: number): number | null {
  const [lowByte, highByte] = [low, low + 1].map((half) => byteIn(valueIn(registers, half)));
  return typeof lowByte === 'number' && typeof highByte === 'number'
    ? (highByte << 8) | lowByte
    : null;
}

/** Forgets whatever another path disagrees with. It returns `known` itself if there is nothing. */
export function merge(known: Registers, other: Registers): Registers {
  const merged = known.map((value, register) => either(value, valueIn(other, register)));
  return merged.every((value, register) => value === known[register]) ? known : merged;
}

/** Null if it goes through a pointer that is not known. */
export function addressOf({ pointer, offset }: Operand, registers: Registers): number | null {
  const base = pointer === null ? 0 : pairValue(registers, pointer);
  return base === null ? null : base + offset;
}

/** What an instruction that writes to `address` puts there. */
export function valueWritten(
  { operation, opcode }: Instruction,
  address: number,
  registers: Registers,
): Value {
  if (operation !== 'change-io-bit') return valueIn(registers, registerOf(opcode));
  return or(loadedFrom(address), constant(isForSetBit(opcode) ? 1 << bitOf(opcode) : 0));
}

function valueRead(operand: Operand, registers: Registers): Value {
  const address = addressOf(operand, registers);
  if (address === SPL) return valueIn(registers, STACK_POINTER);
  if (address !== null) return loadedFrom(address);
  const pointer = valueIn(registers, operand.pointer ?? Z);
  const base = pointer.kind === 'indexed' && pointer.base <= RAM_END ? pointer.base : 0;
  return base >= RAM_START
    ? { kind: 'element', address: base + operand.offset }
    : { kind: 'member', offset: base + operand.offset };
}

const signedWord = (word: number): number => (word << 16) >> 16;

/** Adds to one byte of a pair. Compilers add to the low byte first, and carry into the high one. */
function addToByte(registers: Value[], register: number, amount: number | null): void {
  const low = register & ~1;
  const pair = valueIn(registers, low);
  const isHigh = register !== low;
  registers[register] = UNKNOWN;
  if (pair.kind === 'stack') {
    const added = amount === null ? null : amount * (isHigh ? 256 : 1);
    registers[low] = added === null ? UNKNOWN : { ...pair, depth: signedWord(pair.depth - added) };
  } else if (amount !== null && !isHigh) {
    registers[low] = { kind: 'indexed', base: amount & 0xffff };
  } else if (amount !== null && pair.kind === 'indexed') {
    registers[low] = { ...pair, base: (pair.base + 256 * amount) & 0xffff };
  }
}

function addToPair(registers: Value[], low: number, amount: number): void {
  const sum = pairValue(registers, low);
  if (sum === null) {
    addToByte(registers, low, amount);
    registers[low + 1] = UNKNOWN;
  } else {
    registers[low] = constant((sum + amount) & 0xff);
    registers[low + 1] = constant(((sum + amount) >> 8) & 0xff);
  }
}

export function after(instruction: Instruction, before: Registers): Registers {
  const { operation, opcode } = instruction;
  const registers = [...before];
  const [register, upper] = [registerOf(opcode), upperRegisterOf(opcode)];
  const source = valueIn(before, sourceOf(opcode));
  const forget = (...changed: number[]): void => changed.forEach((n) => (registers[n] = UNKNOWN));
  const push = (bytes: number): void => addToByte(registers, STACK_POINTER, -bytes);

  const operand = operandOf(instruction);
  if (operand) {
    const address = addressOf(operand, before);
    if (operand.writes && address === SPL) registers[STACK_POINTER] = valueIn(before, register);
    if (!operand.writes && operation !== 'skip-on-io-bit') {
      registers[register] = valueRead(operand, before);
    }
    return registers;
  }

  switch (operation) {
    case 'ldi':
      registers[upper] = constant(constantOf(opcode));
      break;
    case 'mov':
      registers[register] = source;
      break;
    case 'movw':
      registers.splice(2 * (register & 15), 2, ...before.slice(2 * (opcode & 15)).slice(0, 2));
      break;
    case 'eor':
      registers[register] = register === sourceOf(opcode) ? constant(0) : UNKNOWN;
      break;
    case 'and':
    case 'or':
      registers[register] = (operation === 'or' ? or : and)(valueIn(before, register), source);
      break;
    case 'andi':
    case 'ori':
      registers[upper] = (operation === 'ori' ? or : and)(
        valueIn(before, upper),
        constant(constantOf(opcode)),
      );
      break;
    case 'adiw':
    case 'sbiw':
      // Compilers test a pointer for null by subtracting 0.
      if (amountOf(opcode) === 0) break;
      addToPair(registers, pairOf(opcode), (operation === 'adiw' ? 1 : -1) * amountOf(opcode));
      break;
    case 'subi':
    case 'sbci':
      addToByte(registers, upper, -constantOf(opcode));
      break;
    case 'add':
    case 'subtract': {
      const amount = byteIn(source);
      addToByte(registers, register, amount !== null && operation !== 'add' ? -amount : amount);
      break;
    }
    case 'inc':
    case 'dec':
      addToByte(registers, register, operation === 'inc' ? 1 : -1);
      break;
    case 'arithmetic':
      forget(register);
      break;
    case 'push':
    case 'reserve':
      push(operation === 'push' ? 1 : RETURN_ADDRESS_BYTES);
      break;
    case 'pop':
      push(-1);
      forget(register);
      break;
    case 'lpm':
      forget(opcode === LPM_TO_R0 ? 0 : register, Z, Z + 1);
      break;
    case 'step-pointer': {
      const pointer = steppedPointerOf(opcode);
      forget(pointer, pointer + 1);
      if (opcode & STORES) break;
      registers[register] = valueRead({ pointer, offset: 0, writes: false }, before);
      break;
    }
    case 'call':
    case 'icall':
      forget(...CHANGED_BY_CALLS);
      break;
  }
  return registers;
}
