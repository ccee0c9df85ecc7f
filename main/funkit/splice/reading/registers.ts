// What can be known of the registers without running the program: enough to follow its pointers.
import { Z } from '../../../../common/atmega32u2';
import { KEY_BITS } from '../../../../common/wiring';
import {
  amountOf,
  constantOf,
  pairOf,
  registerOf,
  sourceOf,
  steppedPointerOf,
  upperRegisterOf,
  type Instruction,
} from './instructions';

const UNKNOWN = -1;
/** Something unknown plus the address of PINB, PINC or PIND: how a driver picks a port. */
const PIN_POINTER = -2;

/** For each register, its byte or one of the two values above. */
export type Registers = Int16Array;

const ZERO_REGISTER = 1;
const CHANGED_BY_CALLS = [0, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 30, 31];

export function atFunctionStart(): Registers {
  const registers = new Int16Array(32).fill(UNKNOWN);
  registers[ZERO_REGISTER] = 0;
  return registers;
}

export function pairValue(registers: Registers, low: number): number | null {
  const [lowByte = UNKNOWN, highByte = UNKNOWN] = registers.subarray(low);
  return lowByte < 0 || highByte < 0 ? null : (highByte << 8) | lowByte;
}

export const mayPointAtPins = (registers: Registers, low: number): boolean =>
  registers[low] === PIN_POINTER;

/** Forgets whatever another path disagrees with. Returns whether there was anything. */
export function merge(known: Registers, other: Registers): boolean {
  let changed = false;
  known.forEach((value, register) => {
    if (value === UNKNOWN || value === other[register]) return;
    known[register] = UNKNOWN;
    changed = true;
  });
  return changed;
}

function addToPair(registers: Registers, low: number, amount: number): void {
  const value = pairValue(registers, low);
  if (value === null) registers.set([KEY_BITS.has(amount) ? PIN_POINTER : UNKNOWN, UNKNOWN], low);
  else registers.set([(value + amount) & 0xff, ((value + amount) >> 8) & 0xff], low);
}

export function after({ operation, opcode }: Instruction, before: Registers): Registers {
  const registers = before.slice();
  const register = registerOf(opcode);
  const forget = (...changed: number[]): void => changed.forEach((n) => (registers[n] = UNKNOWN));
  switch (operation) {
    case 'ldi':
      registers[upperRegisterOf(opcode)] = constantOf(opcode);
      break;
    case 'mov':
      registers[register] = before[sourceOf(opcode)] ?? UNKNOWN;
      break;
    case 'movw':
      registers.set(before.subarray(2 * (opcode & 15), 2 * (opcode & 15) + 2), 2 * (register & 15));
      break;
    case 'eor':
      registers[register] = register === sourceOf(opcode) ? 0 : UNKNOWN;
      break;
    case 'adiw':
    case 'sbiw':
      addToPair(registers, pairOf(opcode), (operation === 'adiw' ? 1 : -1) * amountOf(opcode));
      break;
    case 'subi':
      // The chip has no instruction that adds a constant, so compilers subtract its negative.
      registers[upperRegisterOf(opcode)] = KEY_BITS.has(256 - constantOf(opcode))
        ? PIN_POINTER
        : UNKNOWN;
      break;
    case 'sbci':
    case 'logic-immediate':
      forget(upperRegisterOf(opcode));
      break;
    case 'arithmetic':
    case 'ldd':
    case 'lds':
    case 'in':
    case 'pop':
      forget(register);
      break;
    case 'lpm':
      forget(0, register, Z, Z + 1);
      break;
    case 'step-pointer':
      forget(register, steppedPointerOf(opcode), steppedPointerOf(opcode) + 1);
      break;
    case 'call':
    case 'icall':
      forget(...CHANGED_BY_CALLS);
      break;
  }
  return registers;
}
