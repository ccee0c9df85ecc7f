import type { BenchSlot } from '../../../common/kits';
import type { History } from '../history/history';
import { Snapshot } from '../history/snapshot';
import type { Simulation } from '../simulation';
import { Attachment, type AttachmentListener, type Hit, type Stop } from './attachment';
import { BackwardSearch } from './backward-search';

/**
 * Lets a debugger attach to each kit of a bench that keeps its history. The kits share one clock,
 * so time passes only while every attached debugger lets it.
 */
export class Debugger {
  private readonly attachments = new Map<BenchSlot, Attachment>();

  constructor(
    private readonly simulation: Simulation,
    private readonly history: History,
  ) {}

  get attachedSlots(): BenchSlot[] {
    return [...this.attachments.keys()];
  }

  get holdingSlots(): BenchSlot[] {
    return [...this.attachments.values()].filter((it) => it.isHolding).map(({ slot }) => slot);
  }

  /** Stops the bench. Null if the slot is empty, or has a debugger already. */
  attach(slot: BenchSlot, listener: AttachmentListener): Attachment | null {
    if (!this.history.isKept)
      throw new Error('Only a bench that keeps its history can be debugged');
    const kit = this.simulation.kits.get(slot);
    if (!kit || this.attachments.has(slot)) return null;
    const attachment = new Attachment(slot, kit, listener);
    this.attachments.set(slot, attachment);
    return attachment;
  }

  detach(attachment: Attachment): void {
    if (this.attachments.get(attachment.slot) !== attachment) return;
    this.attachments.delete(attachment.slot);
    attachment.breakpoints.clear();
    attachment.motion = { type: 'stopped' };
  }

  kitRemoved(slot: BenchSlot): void {
    const attachment = this.attachments.get(slot);
    if (!attachment) return;
    attachment.listener.removed();
    this.detach(attachment);
  }

  stop(attachment: Attachment, stop: Stop): void {
    attachment.motion = { type: 'stopped' };
    attachment.passedFault = stop.reason === 'fault' ? stop.notice : null;
    this.simulation.link.logWaitingAgain();
    attachment.listener.stopped(stop);
  }

  backwards(attachment: Attachment): BackwardSearch {
    return new BackwardSearch(this.simulation, this.history, attachment);
  }

  /** Changes a kit, now and in each replay of this moment. */
  edit(apply: () => void): void {
    this.history.edit(apply);
  }

  /** Undoes the side effects of a look, such as those of reading UDR1. */
  peek<T>(look: () => T): T {
    const before = new Snapshot(this.simulation);
    const seen = look();
    before.restore();
    return seen;
  }

  /** Runs the bench, unless or until a debugger stops it. */
  runUntil(end: number): void {
    const { history, simulation } = this;
    if (this.attachments.size === 0) return void history.runUntil(end);
    if (this.holdingSlots.length > 0) return;

    // The kit that runs second can be stopped only by going back, so the likelier to stop runs first.
    const order = [...this.attachments.values()].sort(
      (a, b) => Number(a.isRunningFree) - Number(b.isRunningFree),
    );
    const hits = new Map<Attachment, Hit>();
    const takeTurns = (turnEnd: number): number | null => {
      let until = turnEnd;
      for (const attachment of history.canGoBack ? order : []) {
        const hit = attachment.runUntil(until);
        if (!hit) continue;
        hits.set(attachment, hit);
        until = Math.min(until, hit.time);
      }
      return hits.size > 0 ? until : null;
    };
    const start = simulation.now;
    const dropNewOutput = simulation.markOutput();
    if (history.runUntil(end, (time) => simulation.runUntil(time, takeTurns))) return;

    const isReached = ([attachment, { time }]: [Attachment, Hit]): boolean =>
      attachment.time >= time;
    const firstRanAhead = [...hits.keys()].some((attachment) => attachment !== order[0]);
    if (firstRanAhead) history.restore(simulation.now);

    // A fault is known only once it has happened, and is shown at the instruction that commits it.
    const fault = [...hits].filter(isReached).find(([, { stop }]) => stop.reason === 'fault');
    if (fault) this.backwards(fault[0]).undo();

    const stopTime = simulation.now;
    if (firstRanAhead || fault) {
      // What was printed or sent after the stop has not happened yet, so the output is made again.
      dropNewOutput();
      history.restore(Math.min(Math.max(start, history.earliest), stopTime));
    }
    history.replayUntil(stopTime);
    for (const [attachment, hit] of hits) {
      if (hit === fault?.[1] || isReached([attachment, hit])) this.stop(attachment, hit.stop);
    }
  }
}
