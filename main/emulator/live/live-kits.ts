import type { BenchSlot } from '../../../common/kits';
import type { Bench } from '../bench';
import { InfraredFeed } from './infrared-feed';
import type { LiveKit } from './live-kit';
import type { BenchNews } from './protocol';
import { SignalTap } from './signal-tap';

/** A seek runs this far up to its moment, for the lights to be seen over two of the slowest scans. */
const LOOK_BACK_MS = 80;

/** Reports what the kits of one bench do, and keeps those reports true when the bench goes back. */
export class LiveKits {
  /** There has been a seek since the kits last ran. */
  isDetached = false;
  private readonly kits = new Map<BenchSlot, LiveKit>();
  private readonly taps = new Map<BenchSlot, SignalTap>();
  private infrared = new InfraredFeed();
  private ranUntilMs = 0;
  private resumedFromMs: number | undefined;

  constructor(private readonly bench: Bench) {}

  /** The bench is at an earlier moment than the kits have been reported up to. */
  get hasGoneBack(): boolean {
    return this.bench.nowMs < this.ranUntilMs;
  }

  get(slot: BenchSlot): LiveKit | undefined {
    return this.kits.get(slot);
  }

  tapOf(slot: BenchSlot): SignalTap | undefined {
    return this.taps.get(slot);
  }

  /** The infrared log begins again with each kit. */
  add(slot: BenchSlot, kit: LiveKit, isTapped: boolean): void {
    this.remove(slot);
    this.kits.set(slot, kit);
    if (isTapped) this.taps.set(slot, new SignalTap(this.bench, slot));
    this.bench.takeInfrared();
    this.infrared = new InfraredFeed();
  }

  remove(slot: BenchSlot): void {
    this.kits.delete(slot);
    this.taps.delete(slot);
  }

  beforeMillisecond(): void {
    for (const kit of this.kits.values()) {
      if (this.bench.nowMs >= this.bench.latestMs) kit.serial.reattach();
      kit.beforeMillisecond();
    }
  }

  afterMillisecond(): void {
    this.ranUntilMs = this.bench.nowMs;
    for (const kit of this.kits.values()) kit.afterMillisecond();
    const bytes = this.bench.takeInfrared();
    for (const tap of this.taps.values()) tap.afterMillisecond(bytes);
    this.infrared.add(bytes, 1);
  }

  /** Called before any seek. */
  detach(): void {
    if (this.isDetached) return;
    this.isDetached = true;
    this.infrared.detach();
    for (const kit of this.kits.values()) kit.detach();
  }

  /** Seeks a moment, with its lights. */
  show(ms: number): void {
    const { bench } = this;
    this.detach();
    const target = Math.min(Math.max(ms, bench.earliestMs), bench.latestMs);
    const lookMs = Math.min(LOOK_BACK_MS, Math.floor(target - bench.earliestMs));
    bench.seek(target - lookMs);
    for (const kit of this.kits.values()) kit.lookAfresh();
    for (let left = lookMs - 1; left >= 0; left--) {
      bench.seek(target - left);
      for (const kit of this.kits.values()) kit.afterMillisecond();
    }
  }

  /** After a seek, the logs go on from its moment. */
  resume(): void {
    const { bench } = this;
    // gdb goes back unannounced.
    if (this.hasGoneBack) this.detach();
    if (!this.isDetached) return;
    this.isDetached = false;
    this.ranUntilMs = bench.nowMs;
    this.resumedFromMs = Math.min(bench.nowMs, this.resumedFromMs ?? Infinity);
    this.infrared.resumeFrom(bench.nowMs, bench.waitingInfrared());
    for (const kit of this.kits.values()) kit.resumeFrom(bench.nowMs);
    for (const slot of this.taps.keys()) this.taps.set(slot, new SignalTap(bench, slot));
  }

  takeNews(paused: boolean): Omit<BenchNews, 'load'> {
    const { bench, resumedFromMs } = this;
    this.resumedFromMs = undefined;
    const kits: BenchNews['kits'] = {};
    for (const [slot, kit] of this.kits) {
      const news = kit.takeNews(bench.nowMs, paused);
      const signals = this.taps.get(slot)?.take();
      if (signals?.length) kits[slot] = { ...news, load: kit.load, signals };
      else if (news) kits[slot] = news;
    }
    const [infrared, relayed] = [this.infrared.take(), bench.takeRelayed()];
    return {
      kits,
      resumedFromMs,
      infrared: infrared.length > 0 ? infrared : undefined,
      relayed: relayed.length > 0 ? relayed : undefined,
    };
  }
}
