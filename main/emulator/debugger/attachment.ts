import type { KitNotice } from '../../../common/debugging';
import type { BenchSlot } from '../../../common/kits';
import type { StepKind } from '../chip/chip';
import type { EmulatedKit } from '../kit/emulated-kit';
import { Breakpoints, type Watchpoint } from './breakpoints';

export type Stop =
  | { reason: 'breakpoint' | 'step' | 'interrupted' | 'start-of-history' }
  | { reason: 'watchpoint'; watchpoint: Watchpoint }
  | { reason: 'fault'; notice: KitNotice };

/** A stop, and its kit's time in ticks. */
export interface Hit {
  time: number;
  stop: Stop;
}

/** What a chip has just done. */
export interface Step {
  kind: StepKind;
  startTime: number;
  /** How many interrupt handlers it was inside as it began. Known only when single-stepping. */
  startDepth: number;
  watchpoint: Watchpoint | null;
}

/** Word addresses, from `start` up to `end`. */
export interface CodeRange {
  start: number;
  end: number;
}

export type Motion =
  | { type: 'stopped' | 'continuing' | 'reversing' }
  /** One instruction, and then on while inside the range. Interrupt handlers run unseen. */
  | { type: 'stepping'; range: CodeRange; depth: number };

export interface AttachmentListener {
  stopped(stop: Stop): void;
  /** The kit has been taken off the bench, and the attachment has ended. */
  removed(): void;
}

/** One debugger's hold on one kit: where it wants to stop, and whether it has. */
export class Attachment {
  motion: Motion = { type: 'stopped' };
  readonly breakpoints: Breakpoints;
  /** A kit stops just before a fault. Going on from there must let that fault happen. */
  passedFault: KitNotice | null = null;

  constructor(
    readonly slot: BenchSlot,
    readonly kit: EmulatedKit,
    readonly listener: AttachmentListener,
  ) {
    this.breakpoints = new Breakpoints(kit.chip.core);
  }

  get time(): number {
    return this.kit.chip.core.clock.now;
  }

  get interruptDepth(): number {
    const { core } = this.kit.chip;
    return core.calls.interruptDepth(core.SP);
  }

  get isHolding(): boolean {
    return this.motion.type === 'stopped' || this.motion.type === 'reversing';
  }

  /** Only a fault could stop it. */
  get isRunningFree(): boolean {
    return this.motion.type === 'continuing' && this.breakpoints.isEmpty;
  }

  /** Runs the chip until a time, or until `check` gives a stop after one of its steps. */
  observe(time: number, singleSteps: boolean, check: (step: Step) => Stop | null): Hit | null {
    const { chip } = this.kit;
    // What has changed since the last run was no doing of the program's.
    this.breakpoints.takeTriggered();
    for (let startTime = this.time; startTime < time; startTime = this.time) {
      const startDepth = singleSteps ? this.interruptDepth : 0;
      const kind = chip.step(time, singleSteps);
      const watchpoint = this.breakpoints.takeTriggered();
      const stop = check({ kind, startTime, startDepth, watchpoint });
      if (stop) return { time: this.time, stop };
    }
    return null;
  }

  /** Runs the chip until a time, or until it comes to a reason to stop. */
  runUntil(time: number): Hit | null {
    const { diagnostics } = this.kit;
    let lastNotice = diagnostics.notices.at(-1);
    return this.observe(time, this.motion.type === 'stepping', (step) => {
      const notice = diagnostics.notices.at(-1);
      const isNew = notice !== lastNotice;
      lastNotice = notice;
      if (notice && isNew && this.stopsFor(notice)) return { reason: 'fault', notice };
      if (step.watchpoint) return { reason: 'watchpoint', watchpoint: step.watchpoint };
      if (this.breakpoints.isAtBreakpoint) return { reason: 'breakpoint' };
      return this.endsStep(step) ? { reason: 'step' } : null;
    });
  }

  private stopsFor({ kind, atMs }: KitNotice): boolean {
    return kind !== 'warning' && atMs !== this.passedFault?.atMs;
  }

  private endsStep({ kind, startDepth }: Step): boolean {
    const { motion } = this;
    if (motion.type !== 'stepping' || kind !== 'code' || startDepth > motion.depth) return false;
    const { pc } = this.kit.chip.core;
    return pc < motion.range.start || pc >= motion.range.end;
  }
}
