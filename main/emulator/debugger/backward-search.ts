import { TICKS_PER_MS } from '../chip/clock';
import type { History } from '../history/history';
import type { Simulation } from '../simulation';
import type { Attachment, Hit, Step, Stop } from './attachment';

/** Leaves the bench at the stop that it returns. It yields as it goes, so that it can be abandoned. */
export type Search = Generator<void, Stop, void>;

const FIRST_WINDOW_TICKS = TICKS_PER_MS / 16;
const WINDOW_GROWTH = 8;

/** Runs a kit backwards, by replaying ever earlier windows of the history and taking the last hit. */
export class BackwardSearch {
  constructor(
    private readonly simulation: Simulation,
    private readonly history: History,
    private readonly attachment: Attachment,
  ) {}

  /** Undoes one instruction. As on the way forward, interrupt handlers pass unseen. */
  step(): Search {
    const depth = this.attachment.interruptDepth;
    return this.findLast(true, ({ kind, startTime: time, startDepth, watchpoint }) => {
      if (watchpoint) return { time, stop: { reason: 'watchpoint', watchpoint } };
      return kind === 'code' && startDepth <= depth ? { time, stop: { reason: 'step' } } : null;
    });
  }

  /** Goes to the last breakpoint, or to just before the last instruction that set off a watchpoint. */
  *continue(): Search {
    const { attachment } = this;
    const from = attachment.time;
    const stop = yield* this.findLast(false, ({ watchpoint }) => {
      const { time, breakpoints } = attachment;
      if (time < from && breakpoints.isAtBreakpoint)
        return { time, stop: { reason: 'breakpoint' } };
      return watchpoint && { time, stop: { reason: 'watchpoint', watchpoint } };
    });
    return stop.reason === 'watchpoint' ? yield* this.step() : stop;
  }

  /** Undoes the last instruction, or the entry to an interrupt. */
  undo(): void {
    const search = this.findLast(true, ({ kind, startTime: time }) =>
      kind === 'rest' ? null : { time, stop: { reason: 'step' } },
    );
    while (!search.next().done);
  }

  private *findLast(singleSteps: boolean, check: (step: Step) => Hit | null): Search {
    const { history, simulation } = this;
    for (
      let ticks = FIRST_WINDOW_TICKS;
      simulation.now > history.earliest;
      ticks *= WINDOW_GROWTH
    ) {
      const end = simulation.now;
      const start = Math.max(end - ticks, history.checkpointAt(end - 1));
      history.restore(start);
      const hit = this.lastHitUntil(end, singleSteps, check);
      history.restore(hit ? Math.min(hit.time, end) : start);
      if (hit) return hit.stop;
      yield;
    }
    return { reason: 'start-of-history' };
  }

  private lastHitUntil(
    end: number,
    singleSteps: boolean,
    check: (step: Step) => Hit | null,
  ): Hit | null {
    const { attachment, simulation } = this;
    let last: Hit | null = null;
    const note = (step: Step): null => {
      last = check(step) ?? last;
      return null;
    };
    const dropReplayedOutput = simulation.markOutput();
    this.history.runUntil(end, (time) =>
      simulation.runUntil(time, (turnEnd) => {
        attachment.observe(turnEnd, singleSteps, note);
        return null;
      }),
    );
    dropReplayedOutput();
    return last;
  }
}
