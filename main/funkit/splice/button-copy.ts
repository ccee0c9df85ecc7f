// A loop that only polls the button takes six cycles, and a detour alone would add six more. So for
// such a program, interrupts keep a copy of the button in GPIOR0, held by the board or by the app,
// and the program's reads are pointed there in place.
import { EICRB, EIFR, EIMSK, GPIOR0, PIND, SREG } from '../../../common/atmega32u2';
import type { Agent } from './agent';
import { findReached, type Code } from './reading/code';
import {
  bitOf,
  constantOf,
  isForSetBit,
  registerOf,
  sourceOf,
  upperRegisterOf,
  type Instruction,
} from './reading/instructions';
import type { Reading } from './reading/reading';
import * as asm from './writing/assembler';

const BUTTON_BIT = 7;
const TEMPORARY_REGISTER = 0;
/** The button's bit among the keys that the agent holds, and EICRB's setting for any edge of INT7. */
const [HELD_BUTTON_BIT, INT7_ON_ANY_EDGE] = [1, 0x40];
/** In ADC's opcode and SUB's, and clear in ADD's and SBC's. */
const CARRY_VARIANT = 0x1000;
const [BIT_TRANSFER_MASK, BST, BLD] = [0xfe08, 0xfa00, 0xf800];

/** Follows the other seven bits of an IN through the code that compilers use to discard them. */
function usesOnlyButton({ reached }: Code, read: Instruction): boolean {
  const otherBits = new Uint8Array(32);
  otherBits[registerOf(read.opcode)] = ~(1 << BUTTON_BIT);
  for (let one = reached.get(read.next); one; one = reached.get(one.next)) {
    const { operation, opcode } = one;
    const [register, source] = [registerOf(opcode), sourceOf(opcode)];
    const bits = otherBits[register] ?? 0;
    const isOnItself = register === source;
    const transfer = opcode & BIT_TRANSFER_MASK;
    if (operation === 'ret') return otherBits.every((left, n) => !left || n === TEMPORARY_REGISTER);
    if (operation === 'andi') {
      const upper = upperRegisterOf(opcode);
      otherBits[upper] = (otherBits[upper] ?? 0) & constantOf(opcode);
      return otherBits.every((left) => !left);
    }

    // None of these lets the other bits into the carry flag or the T flag.
    const isSbc = operation === 'subtract' && !(opcode & CARRY_VARIANT);
    if (operation === 'mov') otherBits[register] = otherBits[source] ?? 0;
    else if (operation === 'ldi') otherBits[upperRegisterOf(opcode)] = 0;
    else if (isOnItself && (operation === 'eor' || isSbc)) otherBits[register] = 0;
    else if (isOnItself && operation === 'add' && bits < 0x80) otherBits[register] = bits << 1;
    else if ((transfer !== BST && transfer !== BLD) || bits !== 0) return false;
  }
  return false;
}

function readOfCopy(code: Code, instruction: Instruction): number | null {
  const { operation, opcode } = instruction;
  if (operation === 'skip-on-io-bit' && bitOf(opcode) === BUTTON_BIT) {
    return (isForSetBit(opcode) ? asm.sbis : asm.sbic)(GPIOR0, BUTTON_BIT);
  }
  const canUseCopy = operation === 'in' && usesOnlyButton(code, instruction);
  return canUseCopy ? asm.input(registerOf(opcode), GPIOR0) : null;
}

/**
 * The new word for each read that can use the copy. The copy is right only while interrupts are on,
 * so the splicer must be the one that turns them on, and the program must never turn them off.
 */
export function readsOfButtonCopy({ layout, code, accesses }: Reading): Map<number, number> {
  const reads = new Map<number, number>();
  const isTaken = accesses.some(
    ({ address, writes, instruction }) =>
      [GPIOR0, EICRB, EIFR, EIMSK].includes(address) ||
      (address === SREG && writes && instruction.at >= layout.afterOpening),
  );
  if (isTaken || findReached(code, 'cli').length > 0) return reads;

  for (const { instruction, address } of accesses) {
    const word = address === PIND ? readOfCopy(code, instruction) : null;
    if (word !== null) reads.set(instruction.at, word);
  }
  return reads;
}

/** Handles INT7, which is the button's pin. It changes no flag. */
export const updateButtonCopy = ({ keys }: Agent): number[] => [
  ...[asm.cbi(GPIOR0, BUTTON_BIT), asm.sbic(PIND, BUTTON_BIT), asm.sbi(GPIOR0, BUTTON_BIT)],
  ...[asm.push(24), ...asm.lds(24, keys), asm.sbrc(24, HELD_BUTTON_BIT)],
  ...[asm.sbi(GPIOR0, BUTTON_BIT), asm.pop(24), asm.RETI],
];

/** The return address of the call in `updateAfterUsb`. */
export const BUTTON_COPY_RAM_BYTES = 2;

/** Handles USB's interrupt, in which the app's keys change. */
export const updateAfterUsb = ({ onUsb }: Agent, update: number): number[] => [
  ...[...asm.call(onUsb), asm.CLI],
  ...asm.jmp(update),
];

/** For the start-up code, where r24 is free. */
export const startButtonCopy = (update: number): number[] => [
  ...[asm.ldi(24, INT7_ON_ANY_EDGE), ...asm.sts(EICRB, 24), asm.sbi(EIMSK, BUTTON_BIT)],
  ...asm.call(update),
];
