import { RAM_END, RAM_START } from '../../../common/atmega32u2';
import type { Inspection, KitNotice, RamUse } from '../../../common/debugging';
import type { NoticeCause } from '../../../common/notices';
import type { Chip } from '../chip/chip';
import { TICKS_PER_MS } from '../chip/clock';
import type { Core } from '../chip/core';
import { NO_SYMBOLS, type Program, type ProgramSymbol, type Symbols } from '../program/program';
import { readStartUp } from '../program/start-up';
import { inspectCalls } from './backtrace';
import { FaultDetector } from './fault-detector';
import { NoticeList, noticeOf, type Fault } from './notice-list';
import { isOwnFile, readGlobals } from './globals';

/** What has gone wrong with a kit's program, where it is, and how much RAM it uses. */
export class Diagnostics {
  /** Why the program has stopped, until the chip is reset. */
  stop: KitNotice | null = null;

  private readonly list = new NoticeList();
  private readonly core: Core;
  private readonly symbols: Symbols;
  private readonly staticEnd: number;
  /** The variable in which `malloc` keeps the top of its heap. */
  private readonly heapTop: ProgramSymbol | undefined;

  constructor(chip: Chip, program: Program) {
    const startUp = readStartUp(program.image);
    const symbols = program.symbols ?? NO_SYMBOLS;
    const stackTop = Math.min(startUp?.stackTop ?? RAM_END, RAM_END);
    // The start-up code does not touch .noinit, so only symbols show that.
    const staticEnd = symbols.variables.reduce(
      (end, { address, size }) => (address < stackTop ? Math.max(end, address + size) : end),
      startUp?.staticEnd ?? RAM_START,
    );
    this.core = chip.core;
    this.symbols = symbols;
    this.staticEnd = staticEnd;
    this.heapTop = symbols.variables.find(({ name }) => name === '__brkval');
    this.core.stackTop = stackTop;
    this.core.observer = new FaultDetector(
      chip,
      { symbols, staticEnd, heapEnd: () => this.heapEnd, exit: startUp?.exit ?? null },
      {
        report: (fault) => this.report(fault),
        restarted: () => (this.stop = null),
      },
    );
  }

  /** Since power-up, oldest first. A fault is given once for each line that commits it, until a reset. */
  get notices(): KitNotice[] {
    return this.list.all;
  }

  /** Those since the reset button was last pressed. */
  get currentNotices(): KitNotice[] {
    return this.list.current;
  }

  get ram(): RamUse {
    const { core, staticEnd } = this;
    const heap = this.heapEnd - staticEnd;
    return {
      static: staticEnd - RAM_START + RAM_END - core.stackTop,
      heap,
      stack: Math.max(0, core.stackTop - core.lowestStackPointer),
      free: Math.min(core.stackTop, core.lowestStackPointer) + 1 - staticEnd - heap,
    };
  }

  inspect(): Inspection {
    const { core, symbols } = this;
    return {
      // A program that has stopped has left the calls that the notice names.
      stack:
        this.stop?.stack.map((frame) => ({
          ...frame,
          isOwn: isOwnFile(symbols, frame.file),
          variables: [],
        })) ?? inspectCalls(core, symbols),
      globals: readGlobals(symbols, core.data),
    };
  }

  /** A program that has crashed may write anywhere, so what it then seems to use would mislead. */
  warn(cause: NoticeCause): void {
    if (this.currentNotices.some(({ kind }) => kind === 'crash')) return;
    const atMs = this.core.clock.now / TICKS_PER_MS;
    this.report({ kind: 'warning', cause, atMs, place: () => '', stack: () => [] });
  }

  /** For the reset button. A reset by the watchdog is often the end of a crash, and clears nothing. */
  startAfresh(): void {
    this.list.startAfresh();
  }

  private get heapEnd(): number {
    const { core, staticEnd, heapTop } = this;
    return Math.max(staticEnd, heapTop ? core.dataView.getUint16(heapTop.address, true) : 0);
  }

  private report(fault: Fault): void {
    this.list.add(fault);
    if (fault.kind === 'stop') this.stop = noticeOf(fault);
  }
}
