import { RAM_END, RAM_START } from '../../../common/atmega32u2';
import type { Inspection, KitNotice, RamUse, StackFrame } from '../../../common/debugging';
import { describeCause, type NoticeCause } from '../../../common/notices';
import type { Chip } from '../chip/chip';
import { TICKS_PER_MS } from '../chip/clock';
import type { Core } from '../chip/core';
import type { Program, ProgramSymbol, Symbols } from '../program/program';
import { readStartUp } from '../program/start-up';
import { backtrace } from './backtrace';
import { FaultDetector } from './fault-detector';
import { readGlobals } from './globals';

const NO_SYMBOLS: Symbols = { functions: [], variables: [], lines: [] };

/** What has gone wrong with a kit's program, where it is, and how much RAM it uses. */
export class Diagnostics {
  /** Each message is given once. Oldest first. */
  readonly notices: KitNotice[] = [];
  /** Why the program has stopped, until the chip is reset. */
  stop: KitNotice | null = null;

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
        report: (kind, cause, stack) => this.report(kind, cause, stack),
        restarted: () => (this.stop = null),
      },
    );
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
      stack: this.stop?.stack ?? backtrace(core, symbols, core.pc),
      globals: readGlobals(symbols, core.data),
    };
  }

  /** A program that has crashed may write anywhere, so what it then seems to use would mislead. */
  warn(cause: NoticeCause): void {
    if (!this.notices.some(({ kind }) => kind === 'crash')) this.report('warning', cause, () => []);
  }

  private get heapEnd(): number {
    const { core, staticEnd, heapTop } = this;
    return Math.max(staticEnd, heapTop ? core.dataView.getUint16(heapTop.address, true) : 0);
  }

  private report(kind: KitNotice['kind'], cause: NoticeCause, stack: () => StackFrame[]): void {
    const message = describeCause(cause);
    const isNew = !this.notices.some((notice) => notice.message === message);
    if (!isNew && kind !== 'stop') return;
    const notice = {
      ...cause,
      kind,
      message,
      atMs: this.core.clock.now / TICKS_PER_MS,
      stack: stack(),
    };
    if (isNew) this.notices.push(notice);
    if (kind === 'stop') this.stop = notice;
  }
}
