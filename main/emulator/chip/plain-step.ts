import { avrInstruction } from 'avr8js';
import { PC_MASK, SMCR, SPMCSR, SREG } from '../../../common/atmega32u2';
import type { Core } from './core';
import { CALL, ICALL, IJMP, RET, RETI, SEI } from './opcodes';

const ERASED = 0xffff;
const SLEEP = 0x9588;
const SPM = 0x95e8;
const LPM_TO_R0 = 0x95c8;

const SLEEP_ENABLE = 0x01;
/** SIGRD and SPMEN. */
const READ_SIGNATURE = 0x21;
const [ZERO, NEGATIVE, OVERFLOW, SIGN, HALF_CARRY] = [0x02, 0x04, 0x08, 0x10, 0x20];

/** The top six bits of the opcodes that add or subtract two registers. */
const [CPC, SBC, ADD, CP, SUB, ADC] = [1, 2, 3, 5, 6, 7];
/** The top four bits of those that subtract a constant. */
const [CPI, SBCI, SUBI] = [3, 4, 5];

const withFlag = (sreg: number, flag: number, set: boolean): number =>
  set ? sreg | flag : sreg & ~flag;

/**
 * The status bits that avr8js 0.21 gets wrong for an instruction that is about to run, and their
 * values by the AVR instruction set manual.
 */
function statusErrata(opcode: number, data: Uint8Array): { mask: number; bits: number } {
  const sreg = data[SREG]!;
  const [group, wideGroup] = [opcode >> 10, opcode >> 12];
  const immediate = wideGroup === CPI || wideGroup === SBCI || wideGroup === SUBI;
  const left = data[immediate ? 16 + ((opcode >> 4) & 15) : (opcode >> 4) & 31]!;
  const right = immediate
    ? (opcode & 15) | ((opcode >> 4) & 0xf0)
    : data[(opcode & 15) | ((opcode >> 5) & 16)]!;

  // It takes the half carry from bit 0, not bit 3.
  if (group === ADD || group === ADC) {
    const carry = group === ADC ? sreg & 1 : 0;
    return { mask: HALF_CARRY, bits: (left & 15) + (right & 15) + carry > 15 ? HALF_CARRY : 0 };
  }
  if (group === CPC || group === SBC || wideGroup === SBCI) {
    // It also misses the zero in 0 − 255 − 1.
    const zero = ((left - right - (sreg & 1)) & 0xff) === 0 ? sreg & ZERO : 0;
    const bits = withFlag(zero, HALF_CARRY, (right & 15) + (sreg & 1) > (left & 15));
    return { mask: HALF_CARRY | ZERO, bits };
  }
  if (group === CP || group === SUB || immediate) {
    return { mask: HALF_CARRY, bits: (right & 15) > (left & 15) ? HALF_CARRY : 0 };
  }
  // NEG also misses the overflow of −128.
  if ((opcode & 0xfe0f) === 0x9401) {
    const signs = left === 0x80 ? NEGATIVE | OVERFLOW : -left & 0x80 ? NEGATIVE | SIGN : 0;
    const bits = withFlag(signs, HALF_CARRY, (left & 15) !== 0);
    return { mask: HALF_CARRY | NEGATIVE | OVERFLOW | SIGN, bits };
  }
  // SBIW should leave the half carry alone.
  if (opcode >> 8 === 0x97) return { mask: HALF_CARRY, bits: sreg & HALF_CARRY };
  return { mask: 0, bits: 0 };
}

/** Runs one instruction on avr8js, and adds what it leaves out. Every shortcut must match this. */
export function plainStep(core: Core): void {
  const { data, pc, calls, observer } = core;
  const opcode = core.progMem[pc]!;
  if (opcode === ERASED && pc >= core.programEnd) {
    core.state = 'halted';
    return observer.haltedInErasedFlash();
  }
  observer.beforePlainStep(opcode);

  const { mask, bits } = statusErrata(opcode, data);
  const z = data[30]! | (data[31]! << 8);
  avrInstruction(core);
  core.pc &= PC_MASK;
  data[SREG] = (data[SREG]! & ~mask) | bits;

  const isCbi = opcode >> 8 === 0x98;
  const isLpm = opcode === LPM_TO_R0 || (opcode & 0xfe0e) === 0x9004;
  const isOutToSreg = (opcode & 0xfe0f) === 0xbe0f;
  const isMultiply = opcode >> 10 === 0x27 || opcode >> 9 === 1;
  const isPush = (opcode & 0xfe0f) === 0x920f;
  const isLongCall = (opcode & 0xfe0e) === CALL;
  const isCall = opcode >> 12 === 0xd || isLongCall || opcode === ICALL;

  if (isCall) calls.called(core.SP + 2, pc + (isLongCall ? 2 : 1));
  else if (opcode === RET || opcode === RETI) calls.returned(core.SP);
  else if (opcode === IJMP) calls.unwindTo(core.SP);
  if (opcode === RETI) observer.afterReti(core.cycles);

  if (isPush || isCall) {
    core.noteStackPointer(core.SP);
  } else if (isCbi) {
    // Two cycles on this core; avr8js counts one.
    core.cycles++;
  } else if (isLpm && data[SPMCSR] === READ_SIGNATURE) {
    data[opcode === LPM_TO_R0 ? 0 : (opcode >> 4) & 31] = core.signatureRow[z] ?? 0xff;
  } else if (opcode === SEI || opcode === RETI || isOutToSreg) {
    core.shieldedCycle = core.cycles;
  } else if (opcode === SLEEP && data[SMCR]! & SLEEP_ENABLE) {
    core.state = 'sleeping';
  } else if (opcode === SPM) {
    core.notModelled('writing to its own flash (SPM)');
  } else if (isMultiply) {
    core.notice({ code: 'multiply' });
  }
}
