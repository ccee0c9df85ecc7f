// Addresses of code here count words, as the program counter does.
import type { Core } from '../chip/core';
import { callBefore, callTarget, jumpTarget } from '../chip/opcodes';
import type { ProgramSymbol, Symbols } from '../program/program';
import { readPrologue } from './prologue';
import type { Bytes } from './values';

/** What one call in progress would find on carrying on. */
export interface FrameState {
  /** The byte address by which its variables' locations are chosen. */
  address: number;
  /** Null for a register that a deeper call was free to change. */
  registers: Bytes;
  stackPointer: number;
  /** The stack pointer before the call: DWARF's canonical frame address. */
  base: number;
  /** Set if the caller called this very function, and so gave it its arguments. */
  caller?: FrameState;
}

export interface MachineFrame {
  /** The instruction that is running, or the call that is. */
  pc: number;
  interrupted: boolean;
  /** Null for a function that ended by jumping to another, and so left no frame. */
  state: FrameState | null;
  /** False where only the function is known. */
  isExact: boolean;
}

const RETURN_ADDRESS_BYTES = 2;
const [YL, YH] = [28, 29];
/** The registers that a function must leave as it found them, by avr-gcc's calling convention. */
const isCallSaved = (register: number): boolean =>
  (register >= 1 && register <= 17) || register === YL || register === YH;

export const functionAt = (symbols: Symbols, pc: number): ProgramSymbol | undefined =>
  symbols.functions.findLast(({ address, size }) => 2 * pc >= address && 2 * pc < address + size);

/**
 * A function that ends by calling another jumps to it, and leaves no return address: `ir_uart_getc`
 * is one. It shows as a call that went somewhere other than the function that is now running.
 */
function tailCaller(core: Core, symbols: Symbols, site: number, inner: number): MachineFrame[] {
  const target = callTarget(core.progMem, site);
  const called = target === null ? undefined : functionAt(symbols, target);
  const running = functionAt(symbols, inner);
  if (target === null || !called || called === running) return [];
  const frame = { pc: target, interrupted: false, state: null, isExact: false };
  for (let pc = target; 2 * pc < called.address + called.size; pc++) {
    const destination = jumpTarget(core.progMem, pc);
    if (destination === (running ? running.address / 2 : inner))
      return [{ ...frame, pc, isExact: true }];
  }
  return [frame];
}

/** The registers as the frame's caller left them. Also points the frame's own Y at its locals. */
function restoreRegisters(core: Core, symbols: Symbols, pc: number, state: FrameState): Bytes {
  const running = functionAt(symbols, pc);
  if (!running) return state.registers.map(() => null);
  const { pushed, localsSize } = readPrologue(core.progMem, running.address / 2);
  const firstSlot = state.base - RETURN_ADDRESS_BYTES;
  const restored = state.registers.map((value, register) => {
    const slot = firstSlot - pushed.indexOf(register);
    // A slot that is not on the stack has yet to be pushed, or has been popped.
    return pushed.includes(register) && slot > state.stackPointer ? core.data[slot]! : value;
  });
  if (localsSize !== null) {
    // Y itself points elsewhere during the prologue and the epilogue.
    const y = firstSlot - pushed.length - localsSize;
    [state.registers[YL], state.registers[YH]] = [y & 0xff, y >> 8];
  }
  return restored;
}

/** The calls that led to `pc`, innermost first, up to `main`. A recursive call is listed once. */
export function unwind(
  core: Core,
  symbols: Symbols,
  pc: number,
  interrupted: boolean,
): MachineFrame[] {
  let state: FrameState = {
    address: 2 * pc,
    registers: [...core.data.subarray(0, 32)],
    stackPointer: core.SP,
    base: core.stackTop,
  };
  const frames: MachineFrame[] = [{ pc, interrupted, state, isExact: true }];
  const listed = new Set<number>();
  let inner = pc;
  for (const { pointer, returnTo, isInterrupt } of core.calls.above(core.SP)) {
    const site = isInterrupt ? returnTo : (callBefore(core.progMem, returnTo) ?? returnTo);
    // GCC makes room for two bytes of locals by calling the next instruction.
    if (!isInterrupt && callTarget(core.progMem, site) === returnTo) continue;
    state.base = pointer;
    const registers = restoreRegisters(core, symbols, inner, state);
    const callee = state;
    state = {
      // A call's last byte, since a variable may move when the call begins and again when it ends.
      address: isInterrupt ? 2 * site : 2 * returnTo - 1,
      registers: registers.map((value, at) => (isInterrupt || isCallSaved(at) ? value : null)),
      stackPointer: pointer,
      base: core.stackTop,
    };
    const between = isInterrupt ? [] : tailCaller(core, symbols, site, inner);
    if (!isInterrupt && between.length === 0 && callTarget(core.progMem, site) !== null)
      callee.caller = state;
    if (!listed.has(site)) {
      frames.push(...between);
      if (isInterrupt || pointer < core.stackTop)
        frames.push({ pc: site, interrupted: isInterrupt, state, isExact: true });
    }
    listed.add(site);
    inner = site;
  }
  return frames;
}
