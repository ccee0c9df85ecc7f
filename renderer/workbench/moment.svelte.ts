// Moving the virtual kits to a moment, and what was chosen to get there.
import type { BenchSlot } from '../../common/kits';
import type { VariableName } from '../../common/timeline';
import { attempt } from '../state/bridge.svelte';
import { toast } from '../state/notices.svelte';
import { session } from '../state/session.svelte';
import { output } from './output.svelte';

export interface Choice {
  atMs: number;
  /** The kit whose source is to be shown. */
  slot: BenchSlot;
  /** What happened, such as `Kit A sent 0x41`. */
  title: string;
}

/** Less than a tick of the clock. */
const SAME_MOMENT_MS = 0.0001;

class Moment {
  /** Where a seek is heading, until it has arrived. */
  wantedMs: number | null = $state(null);
  private latest: Choice | null = $state.raw(null);

  /** Null once the kits have moved on from it. */
  get choice(): Choice | null {
    const { latest } = this;
    return latest && session.kits.paused && this.isAt(latest.atMs) ? latest : null;
  }

  isAt(ms: number): boolean {
    return Math.abs(ms - output.timeline.nowMs) < SAME_MOMENT_MS;
  }

  /** The kits have gone back to before this. */
  isYetToCome(ms: number): boolean {
    const { nowMs, latestMs } = output.timeline;
    return nowMs < latestMs && ms > nowMs + SAME_MOMENT_MS;
  }

  /** A drag asks faster than the kits can move, so only its latest wish is sent next. */
  async seek(ms: number): Promise<void> {
    const isUnderWay = this.wantedMs !== null;
    this.wantedMs = Math.max(0, ms);
    if (isUnderWay) return;
    for (let sent: number | null = null; sent !== this.wantedMs;) {
      sent = this.wantedMs;
      if (!(await attempt('bench:seek', sent)).ok) break;
    }
    this.wantedMs = null;
  }

  choose(choice: Choice): void {
    if (choice.atMs < output.timeline.earliestMs) {
      toast('That is further back than the timeline goes.', { tone: 'problem' });
      return;
    }
    this.latest = choice;
    void this.seek(choice.atMs);
  }

  async chooseChange(slot: BenchSlot, variable: VariableName): Promise<void> {
    const reply = await attempt('bench:find-change', { slot, variable });
    if (!reply.ok) return;
    const { atMs, from, to } = reply.value;
    this.latest = {
      atMs,
      slot,
      title: `Kit ${slot} changed ${variable.name} from ${from} to ${to}`,
    };
  }
}

export const moment = new Moment();
