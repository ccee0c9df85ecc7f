import {
  IO_START,
  PC_MASK,
  RAM_END,
  RAM_START,
  SPL,
  SPMCSR,
  SREG,
} from '../../../common/atmega32u2';
import type { Core } from './core';
import {
  afterArithmetic,
  afterBorrow,
  afterLogic,
  afterShiftRight,
  afterWordArithmetic,
  CARRY,
  TRANSFER,
} from './flags';
import { CLI, JUMP_TO_SELF } from './opcodes';

const [X, Y, Z] = [26, 28, 30];
const STORES = 0x200;

const word = (data: Uint8Array, low: number): number => data[low]! | (data[low + 1]! << 8);

function setWord(data: Uint8Array, low: number, value: number): void {
  data[low] = value;
  data[low + 1] = value >> 8;
}

const source = (opcode: number): number => (opcode & 15) | ((opcode >> 5) & 16);
const constant = (opcode: number): number => (opcode & 15) | ((opcode >> 4) & 0xf0);

/** LDS, STS, JMP and CALL take two words. */
const wordsIn = (opcode: number): number =>
  (opcode & 0xfc0f) === 0x9000 || (opcode & 0xfe0c) === 0x940c ? 2 : 1;

/** A stack that has left RAM is a crash, whose details are left to plain stepping. */
const stackIsInRam = (pointer: number, ramStart: number): boolean =>
  pointer > ramStart && pointer <= RAM_END;

/** LD, ST and their kin. Peripherals must see the cycle count that plain stepping would show them. */
function transfer(core: Core, opcode: number, address: number, cycles: number): void {
  const register = (opcode >> 4) & 31;
  if (address >= core.probe.fastRamStart && address <= RAM_END) {
    if (opcode & STORES) core.idleLoops.write(address, core.data[register]!);
    else core.data[register] = core.data[address]!;
  } else if (opcode & STORES) {
    core.cycles = cycles;
    core.writeData(address, core.data[register]!);
  } else {
    core.cycles = cycles + 1;
    core.data[register] = core.readData(address);
  }
}

function pushReturnAddress(core: Core, pointer: number, returnTo: number): void {
  core.idleLoops.write(pointer, returnTo & 0xff);
  core.idleLoops.write(pointer - 1, returnTo >> 8);
  setWord(core.data, SPL, pointer - 2);
  core.calls.called(pointer, returnTo);
  core.noteStackPointer(pointer - 2);
}

function shieldNextInstruction(core: Core, cycle: number): void {
  core.shieldedCycle = cycle;
  if (core.pending !== 0) core.clock.yield();
}

/** COM, SWAP, INC, ASR, LSR, ROR and DEC. False for any other opcode. */
function runUnary(data: Uint8Array, opcode: number): boolean {
  const register = (opcode >> 4) & 31;
  const value = data[register]!;
  const sreg = data[SREG]!;
  const kind = opcode & 15;
  if (kind === 0) {
    data[register] = ~value;
    data[SREG] = afterLogic(sreg, ~value & 0xff, 0) | CARRY;
  } else if (kind === 2) {
    data[register] = (value << 4) | (value >> 4);
  } else if (kind === 3 || kind === 10) {
    const result = (value + (kind === 3 ? 1 : -1)) & 0xff;
    data[register] = result;
    data[SREG] = afterLogic(sreg, result, (kind === 3 ? result : value) === 0x80 ? 1 : 0);
  } else if (kind >= 5 && kind <= 7) {
    const top = kind === 5 ? value & 0x80 : kind === 7 ? (sreg & CARRY) << 7 : 0;
    data[register] = top | (value >> 1);
    data[SREG] = afterShiftRight(sreg, top | (value >> 1), value & 1);
  } else {
    return false;
  }
  return true;
}

/**
 * Runs the instructions that compilers commonly emit, to the same effect as `plainStep`, until the
 * clock's limit. Returns false if it stopped short, at an instruction that it leaves to `plainStep`:
 * a rare one, or a possible fault (a call to 0, a stray return, the end of the program).
 *
 * It is one long switch on literals because V8 then jumps by table and keeps the state in registers.
 */
export function fastRun(core: Core): boolean {
  const { data, progMem, clock, idleLoops } = core;
  const { opcodes, fastRamStart } = core.probe;
  let { pc, cycles } = core;
  let handled = true;
  clock.disturb();

  while (cycles < clock.limit) {
    const opcode = opcodes[pc]!;
    const d = (opcode >> 4) & 31;
    const sreg = data[SREG]!;
    let skips = false;
    let jump = 0;

    // prettier-ignore
    switch (opcode >> 10) {
      case 0x00: // NOP, MOVW
        if (opcode >> 8 === 1) setWord(data, 2 * (d & 15), word(data, 2 * (opcode & 15)));
        else handled = opcode === 0;
        break;
      case 0x01: case 0x02: { // CPC, SBC
        const left = data[d]!, right = data[source(opcode)]!, result = left - right - (sreg & CARRY);
        if (opcode & 0x800) data[d] = result;
        data[SREG] = afterBorrow(sreg, left, right, result);
        break;
      }
      case 0x03: case 0x07: { // ADD, ADC
        const left = data[d]!, right = data[source(opcode)]!;
        const result = left + right + (sreg & (opcode >> 12));
        data[d] = result;
        data[SREG] = afterArithmetic(sreg, left, right, result);
        break;
      }
      case 0x04: // CPSE
        skips = data[d] === data[source(opcode)];
        break;
      case 0x05: case 0x06: { // CP, SUB
        const left = data[d]!, right = data[source(opcode)]!;
        if (opcode & 0x800) data[d] = left - right;
        data[SREG] = afterArithmetic(sreg, left, right, left - right);
        break;
      }
      case 0x08: // AND
        data[SREG] = afterLogic(sreg, (data[d]! &= data[source(opcode)]!), 0);
        break;
      case 0x09: // EOR
        data[SREG] = afterLogic(sreg, (data[d]! ^= data[source(opcode)]!), 0);
        break;
      case 0x0a: // OR
        data[SREG] = afterLogic(sreg, (data[d]! |= data[source(opcode)]!), 0);
        break;
      case 0x0b: // MOV
        data[d] = data[source(opcode)]!;
        break;
      case 0x0c: case 0x0d: case 0x0e: case 0x0f: // CPI
      case 0x14: case 0x15: case 0x16: case 0x17: { // SUBI
        const left = data[d | 16]!, right = constant(opcode);
        if (opcode & 0x4000) data[d | 16] = left - right;
        data[SREG] = afterArithmetic(sreg, left, right, left - right);
        break;
      }
      case 0x10: case 0x11: case 0x12: case 0x13: { // SBCI
        const left = data[d | 16]!, right = constant(opcode), result = left - right - (sreg & CARRY);
        data[d | 16] = result;
        data[SREG] = afterBorrow(sreg, left, right, result);
        break;
      }
      case 0x18: case 0x19: case 0x1a: case 0x1b: // ORI
        data[SREG] = afterLogic(sreg, (data[d | 16]! |= constant(opcode)), 0);
        break;
      case 0x1c: case 0x1d: case 0x1e: case 0x1f: // ANDI
        data[SREG] = afterLogic(sreg, (data[d | 16]! &= constant(opcode)), 0);
        break;
      case 0x20: case 0x21: case 0x22: case 0x23: case 0x28: case 0x29: case 0x2a: case 0x2b: { // LDD, STD
        const offset = (opcode & 7) | ((opcode >> 7) & 0x18) | ((opcode >> 8) & 0x20);
        transfer(core, opcode, word(data, opcode & 8 ? Y : Z) + offset, cycles++);
        break;
      }
      case 0x24: {
        const mode = opcode & 15;
        if (mode === 0) { // LDS, STS
          transfer(core, opcode, progMem[++pc & PC_MASK]!, cycles++);
        } else if (mode === 15) { // PUSH, POP
          const pointer = word(data, SPL);
          if (!(handled = stackIsInRam(pointer, fastRamStart) && pointer < RAM_END)) break;
          if (opcode & STORES) {
            idleLoops.write(pointer, data[d]!);
            core.noteStackPointer(pointer - 1);
          } else data[d] = data[pointer + 1]!;
          setWord(data, SPL, opcode & STORES ? pointer - 1 : pointer + 1);
          cycles++;
        } else if ((opcode & 0x20e) === 4) { // LPM
          if (!(handled = data[SPMCSR] === 0)) break;
          const address = word(data, Z);
          data[d] = core.progBytes[address] ?? 0;
          if (mode & 1) setWord(data, Z, address + 1);
          cycles += 2;
        } else { // LD and ST by X, or with an increment or a decrement
          const pointer = mode >= 12 ? X : mode >= 8 ? Y : Z;
          const step = mode & 3;
          const address = word(data, pointer) - (step >> 1);
          const isDefined = mode === 12 || ((step === 1 || step === 2) && mode >> 2 !== 1);
          if (!(handled = isDefined && address >= IO_START && (d & ~1) !== pointer)) break;
          transfer(core, opcode, address, cycles++);
          setWord(data, pointer, address + (step & 1));
        }
        break;
      }
      case 0x25:
        if (opcode & 0x200) { // ADIW, SBIW
          const low = 24 + 2 * (d & 3), amount = (opcode & 15) | ((opcode >> 2) & 0x30);
          const before = word(data, low), result = opcode & 0x100 ? before - amount : before + amount;
          setWord(data, low, result);
          data[SREG] = afterWordArithmetic(sreg, before, result);
          cycles++;
        } else if ((opcode & 0xffef) === 0x9508) { // RET, RETI
          const pointer = word(data, SPL) + 2;
          if (!(handled = pointer > RAM_START && pointer < core.stackTop)) break;
          const target = (data[pointer - 1]! << 8) | data[pointer]!;
          if (!(handled = core.calls.returnedAsExpected(pointer, target))) break;
          setWord(data, SPL, pointer);
          pc = target - 1;
          cycles += 3;
          if (opcode & 0x10) {
            data[SREG] = sreg | 0x80;
            core.observer.afterReti(cycles + 1);
            shieldNextInstruction(core, cycles + 1);
          }
        } else if (opcode === 0x940e || opcode === 0x9509) { // CALL, ICALL
          const pointer = word(data, SPL), words = wordsIn(opcode);
          const target = words === 2 ? progMem[pc + 1]! : word(data, Z);
          if (!(handled = stackIsInRam(pointer, fastRamStart) && target !== 0)) break;
          pushReturnAddress(core, pointer, pc + words);
          pc = target - 1;
          cycles += 1 + words;
        } else if (opcode === 0x940c) { // JMP
          jump = progMem[pc + 1]! - pc - 1;
          cycles += 2;
        } else if ((opcode & 0xff0f) === 0x9408) { // BSET, BCLR
          if (!(handled = opcode !== CLI || progMem[pc + 1] !== JUMP_TO_SELF)) break;
          data[SREG] = opcode & 0x80 ? sreg & ~(1 << (d & 7)) : sreg | (1 << (d & 7));
          if (opcode === 0x9478) shieldNextInstruction(core, cycles + 1);
        } else handled = runUnary(data, opcode);
        break;
      case 0x26: { // CBI, SBIC, SBI, SBIS
        core.cycles = cycles;
        const address = IO_START + ((opcode >> 3) & 31), bit = 1 << (opcode & 7);
        const value = core.readData(address);
        if (opcode & 0x100) {
          skips = ((value & bit) !== 0) === ((opcode & 0x200) !== 0);
        } else {
          core.writeData(address, opcode & 0x200 ? value | bit : value & ~bit, bit);
          cycles++;
        }
        break;
      }
      case 0x27: // MUL, which this chip lacks
        handled = false;
        break;
      case 0x2c: case 0x2d: case 0x2e: case 0x2f: { // IN, OUT
        core.cycles = cycles;
        const address = IO_START + ((opcode & 15) | ((opcode >> 5) & 0x30));
        if (!(opcode & 0x800)) data[d] = core.readData(address);
        else if (address !== SREG) core.writeData(address, data[d]!);
        else {
          data[SREG] = data[d]!;
          shieldNextInstruction(core, cycles + 1);
        }
        break;
      }
      case 0x30: case 0x31: case 0x32: case 0x33: // RJMP
        jump = (opcode << 20) >> 20;
        cycles++;
        break;
      case 0x34: case 0x35: case 0x36: case 0x37: { // RCALL
        const pointer = word(data, SPL);
        if (!(handled = stackIsInRam(pointer, fastRamStart))) break;
        pushReturnAddress(core, pointer, pc + 1);
        pc += (opcode << 20) >> 20;
        cycles += 2;
        break;
      }
      case 0x38: case 0x39: case 0x3a: case 0x3b: // LDI
        data[d | 16] = constant(opcode);
        break;
      case 0x3c: case 0x3d: // BRBS, BRBC
        if (((sreg >> (opcode & 7)) ^ (opcode >> 10)) & 1) {
          jump = (opcode << 22) >> 25;
          cycles++;
        }
        break;
      case 0x3e: { // BLD, BST
        if (!(handled = !(opcode & 8))) break;
        const bit = 1 << (opcode & 7);
        if (opcode & 0x200) data[SREG] = data[d]! & bit ? sreg | TRANSFER : sreg & ~TRANSFER;
        else data[d] = sreg & TRANSFER ? data[d]! | bit : data[d]! & ~bit;
        break;
      }
      default: // SBRC, SBRS
        handled = !(opcode & 8);
        skips = (((data[d]! >> (opcode & 7)) ^ (opcode >> 9)) & 1) === 0;
    }
    if (!handled) break;

    if (skips) {
      jump = wordsIn(progMem[(pc + 1) & PC_MASK]!);
      cycles += jump;
    }
    pc = (pc + 1 + jump) & PC_MASK;
    cycles++;
    if (jump < 0) cycles = idleLoops.jumpedBack(pc, cycles);
  }

  core.pc = pc;
  core.cycles = cycles;
  return handled;
}
