import { RAM_END, RAM_START } from '../../../common/atmega32u2';
import type { Core } from '../chip/core';
import { BREAK } from '../chip/opcodes';

/** A `write` watchpoint stops only at a write that changes the value. */
export interface Watchpoint {
  kind: 'write' | 'read' | 'access';
  /** In the data space. */
  address: number;
  size: number;
}

interface Watched extends Watchpoint {
  value: Uint8Array;
}

/** One chip's breakpoints and watchpoints. They end a run of instructions, and change nothing in it. */
export class Breakpoints {
  /** By word address. One can be there twice, as a software and a hardware breakpoint. */
  private addresses: number[] = [];
  private watched: Watched[] = [];
  private accessed: Watchpoint | null = null;

  constructor(private readonly core: Core) {}

  get isEmpty(): boolean {
    return this.addresses.length === 0 && this.watched.length === 0;
  }

  /** The instruction at a breakpoint is next, unless an interrupt comes first. */
  get isAtBreakpoint(): boolean {
    const { core } = this;
    return this.addresses.includes(core.pc) && core.state === 'running' && !core.takesInterrupt;
  }

  addBreakpoint(pc: number): void {
    this.addresses.push(pc);
    this.arm();
  }

  removeBreakpoint(pc: number): void {
    const index = this.addresses.indexOf(pc);
    if (index >= 0) this.addresses.splice(index, 1);
    this.arm();
  }

  addWatchpoint(watchpoint: Watchpoint): void {
    this.watched.push({ ...watchpoint, value: new Uint8Array(watchpoint.size) });
    this.arm();
  }

  removeWatchpoint({ kind, address, size }: Watchpoint): void {
    const index = this.watched.findIndex(
      (it) => it.kind === kind && it.address === address && it.size === size,
    );
    if (index >= 0) this.watched.splice(index, 1);
    this.arm();
  }

  clear(): void {
    this.addresses = [];
    this.watched = [];
    this.arm();
  }

  /** The watchpoint that has been set off since this was last called, if any. */
  takeTriggered(): Watchpoint | null {
    const { data } = this.core;
    let triggered = this.accessed;
    this.accessed = null;
    // Values are compared, since a push or an interrupt writes to RAM without `writeData`.
    for (const watched of this.watched) {
      const { kind, address, value } = watched;
      if (value.every((byte, index) => byte === data[address + index])) continue;
      value.set(data.subarray(address, address + value.length));
      if (kind !== 'read') triggered ??= watched;
    }
    return triggered;
  }

  private arm(): void {
    const { probe, progMem } = this.core;
    probe.opcodes = this.addresses.length > 0 ? progMem.slice() : progMem;
    for (const pc of this.addresses) probe.opcodes[pc] = BREAK;
    const ends = this.watched.map(({ address, size }) => address + size);
    probe.fastRamStart = Math.min(RAM_END + 1, Math.max(RAM_START, ...ends));
    probe.onAccess = ends.length > 0 ? (address, kind) => this.noteAccess(address, kind) : null;
  }

  private noteAccess(address: number, access: 'read' | 'write'): void {
    for (const watched of this.watched) {
      if (address < watched.address || address >= watched.address + watched.size) continue;
      const { kind } = watched;
      if (kind === 'access' || (kind === 'read' && access === 'read')) this.accessed = watched;
      if (kind !== 'write' || access === 'write') this.core.clock.yield();
    }
  }
}
