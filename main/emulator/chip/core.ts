import { avrInterrupt, CPU } from 'avr8js';
import {
  FLASH_BYTES,
  IO_START,
  RAM_END,
  RAM_START,
  SPH,
  SPL,
  SREG,
} from '../../../common/atmega32u2';
import type { NoticeCause } from '../../../common/notices';
import { leaveOutOfSnapshots } from '../history/snapshot';
import { CallRecord } from './call-record';
import { Clock } from './clock';
import { IdleLoops } from './idle-loops';
import { NO_OBSERVER } from './observer';

/** `mask` holds the bits that were written: only one, for SBI and CBI. */
type RegisterWriter = (value: number, mask: number) => void;
type RegisterReader = () => number;

/** How a debugger gets the attention of `fastRun`, at no cost while it wants none. */
export interface Probe {
  /** What `fastRun` decodes: flash, or a copy with BREAK at each breakpoint, which it stops before. */
  opcodes: Uint16Array;
  /** RAM below this address is reached only through `readData` and `writeData`, or by plain stepping. */
  fastRamStart: number;
  onAccess: ((address: number, kind: 'read' | 'write') => void) | null;
}

export type CoreState = 'running' | 'sleeping' | 'halted';

/** Entering an interrupt takes four cycles, of which avr8js counts two. */
const UNCOUNTED_ENTRY_CYCLES = 2;
const GLOBAL_INTERRUPT_ENABLE = 0x80;

function programFlash(image: Uint8Array): Uint16Array {
  const flash = new Uint8Array(FLASH_BYTES).fill(0xff);
  flash.set(image);
  return new Uint16Array(leaveOutOfSnapshots(flash.buffer));
}

/** avr8js's CPU, with the bus and the interrupt lines that the peripherals attach to. */
export class Core extends CPU {
  readonly clock: Clock;
  readonly idleLoops: IdleLoops;
  /** The word address after the last one programmed. */
  readonly programEnd: number;
  state: CoreState = 'running';
  /** A bit for each interrupt vector that is both flagged and enabled. */
  pending = 0;
  /** The instruction that starts on this cycle follows SEI or RETI, so it runs before any interrupt. */
  shieldedCycle = -1;
  /** Cycles that the CPU must sit out after the current instruction. */
  stallCycles = 0;
  lowestStackPointer = RAM_END;
  /** The stack pointer outside `main`. */
  stackTop = RAM_END;
  readonly calls = new CallRecord();
  observer = NO_OBSERVER;
  readonly probe = leaveOutOfSnapshots<Probe>({
    opcodes: this.progMem,
    fastRamStart: RAM_START,
    onAccess: null,
  });
  /** Work that waits for the current instruction to end, since `pc` is stale until then. */
  readonly deferred: (() => void)[] = [];

  private readonly readers = new Array<RegisterReader | null>(RAM_START).fill(null);
  private readonly writers = new Array<RegisterWriter | null>(RAM_START).fill(null);
  private readonly acknowledgers = new Array<(() => void) | null>(32).fill(null);

  constructor(
    image: Uint8Array,
    readonly signatureRow: Uint8Array,
    startTime: number,
    /** Tells the user of something that is misused or not modelled. */
    readonly notice: (cause: NoticeCause) => void,
  ) {
    super(programFlash(image), RAM_END + 1 - RAM_START);
    this.programEnd = Math.ceil(image.length / 2);
    this.clock = new Clock(this, startTime);
    this.idleLoops = new IdleLoops(this.data, this.clock);
    this.onWrite(SREG, (value) => {
      this.data[SREG] = value;
      this.clock.yield();
    });
  }

  onRead(address: number, reader: RegisterReader): void {
    this.readers[address] = reader;
  }

  /** The writer stores the value itself, if it should be stored. */
  onWrite(address: number, writer: RegisterWriter): void {
    this.writers[address] = writer;
  }

  /** For a register that reads back as written. */
  afterWrite(address: number, react: (value: number) => void): void {
    this.onWrite(address, (value) => {
      this.data[address] = value;
      react(value);
    });
  }

  /** Tells of each read of an I/O register, which goes on working as it did. */
  tapRead(address: number, tap: () => void): void {
    const reader = this.readers[address];
    this.onRead(address, () => {
      tap();
      return reader ? reader() : this.data[address]!;
    });
  }

  tapWrite(address: number, tap: () => void): void {
    const writer = this.writers[address];
    this.onWrite(address, (value, mask) => {
      tap();
      if (writer) writer(value, mask);
      else this.data[address] = value;
    });
  }

  /** For a flag that the hardware clears as its interrupt is taken. */
  onInterruptEntry(vector: number, acknowledge: () => void): void {
    this.acknowledgers[vector] = acknowledge;
  }

  override readData(address: number): number {
    if (address < 0 || address > RAM_END) return 0;
    this.probe.onAccess?.(address, 'read');
    const reader = address < RAM_START ? this.readers[address] : null;
    return reader ? reader() : this.data[address]!;
  }

  override writeData(address: number, value: number, mask = 0xff): void {
    if (address < 0 || address > RAM_END) return;
    this.probe.onAccess?.(address, 'write');
    const writer = address < RAM_START ? this.writers[address] : null;
    if (writer) {
      this.clock.disturb();
      writer(value, mask);
      return;
    }
    if (address < IO_START) this.observer.storedToRegisters();
    this.idleLoops.write(address, value);
    // Compilers write SPH first, so the pointer is whole again only after SPL.
    if (address !== SPL) return;
    const pointer = value | (this.data[SPH]! << 8);
    if (pointer >= this.stackTop) this.calls.unwindTo(pointer);
    this.noteStackPointer(pointer);
  }

  noteStackPointer(pointer: number): void {
    if (pointer >= this.lowestStackPointer) return;
    this.lowestStackPointer = pointer;
    this.observer.stackDeepened(pointer);
  }

  notModelled(feature: string): void {
    this.notice({ code: 'not-modelled', feature });
  }

  afterInstruction(work: () => void): void {
    this.deferred.push(work);
    this.clock.yield();
  }

  requestInterrupt(vector: number, requested: boolean): void {
    const line = 1 << vector;
    if (requested && !(this.pending & line)) this.clock.yield();
    this.pending = requested ? this.pending | line : this.pending & ~line;
  }

  get interruptIsDue(): boolean {
    return this.pending !== 0 && (this.data[SREG]! & GLOBAL_INTERRUPT_ENABLE) !== 0;
  }

  /** An interrupt comes before the next instruction. */
  get takesInterrupt(): boolean {
    return this.interruptIsDue && this.cycles !== this.shieldedCycle;
  }

  /** The lowest vector has priority. */
  enterInterrupt(): void {
    const vector = 31 - Math.clz32(this.pending & -this.pending);
    this.observer.beforeInterrupt(vector);
    this.calls.interrupted(this.SP, this.pc);
    this.acknowledgers[vector]?.();
    avrInterrupt(this, 2 * vector);
    this.cycles += UNCOUNTED_ENTRY_CYCLES;
    this.noteStackPointer(this.SP);
  }

  stall(cycles: number): void {
    this.stallCycles += cycles;
    this.clock.yield();
  }

  /** As on the chip, RAM and the working registers survive. */
  restart(): void {
    this.data.fill(0, IO_START, RAM_START);
    this.reset();
    this.pending = 0;
    this.state = 'running';
    this.calls.unwindTo(RAM_END);
    this.observer.restarted();
  }
}
