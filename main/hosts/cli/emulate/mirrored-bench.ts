import type { InfraredByte } from '../../../../common/infrared';
import { frameOf, type BenchSlot, type KitControl, type LedFrame } from '../../../../common/kits';
import { MirrorTap } from '../../../app/splicing/mirror-tap';
import { Bench } from '../../../emulator/bench';
import type { EmulatedKit } from '../../../emulator/kit/emulated-kit';
import { sharesBetween, type LedTotals } from '../../../emulator/kit/leds';
import type { Program } from '../../../emulator/program/program';

/** The agent reports each millisecond within five more. */
const MAX_LEAD_MS = 8;

/** Null if no agent has appeared on USB. */
export type DecodedMirror = LedFrame | 'silent' | null;

interface MirroredKit {
  emulated: EmulatedKit;
  tap: MirrorTap;
  /** What its pins had shown by each of the last few milliseconds, newest first. */
  readings: { atMs: number; totals: LedTotals }[];
  /** What the app decoded for the last `watch`. */
  mirrored: DecodedMirror;
}

/**
 * A bench with the app's link attached to each kit. To hear about the end of a `watch`, the kits
 * run a little ahead of the script, and the next long run is shorter by as much.
 */
export class MirroredBench extends Bench {
  private readonly mirrors = new Map<BenchSlot, MirroredKit>();
  private leadMs = 0;
  private infraredAhead: InfraredByte[] = [];

  override get nowMs(): number {
    return super.nowMs - this.leadMs;
  }

  override load(slot: BenchSlot, source: Program | Uint8Array): EmulatedKit {
    const emulated = super.load(slot, source);
    const readings = [{ atMs: super.nowMs, totals: emulated.leds.read() }];
    this.mirrors.set(slot, {
      emulated,
      tap: new MirrorTap(emulated.usb),
      readings,
      mirrored: null,
    });
    return emulated;
  }

  /** Reset is wired to the chip, and a program with no agent is worked by its pins. */
  override setControl(slot: BenchSlot, control: KitControl, down: boolean): void {
    const isCarried = control !== 'reset' && this.mirrors.get(slot)?.tap.setKey(control, down);
    // A key that went down before the port appeared is down at its pin.
    if (!isCarried || !down) super.setControl(slot, control, down);
  }

  override run(ms: number): void {
    // A short run is left whole, since it may be the gap between two infrared bytes.
    const repaid = ms > MAX_LEAD_MS ? this.leadMs : 0;
    this.leadMs -= repaid;
    for (let left = ms - repaid; left > 0; left--) this.step(Math.min(left, 1));
  }

  override watch(ms: number): Partial<Record<BenchSlot, LedFrame>> {
    const fromMs = this.nowMs;
    const watched = [...this.mirrors].map(([slot, kit]) => ({
      slot,
      kit,
      from: (kit.readings.find(({ atMs }) => atMs < fromMs + 0.5) ?? kit.readings.at(-1))?.totals,
    }));
    this.run(ms);
    const frames: Partial<Record<BenchSlot, LedFrame>> = {};
    for (const { slot, kit, from } of watched) {
      if (from) frames[slot] = frameOf(sharesBetween(from, kit.emulated.leds.read()));
    }

    const toMs = this.nowMs;
    while (this.leadMs < MAX_LEAD_MS && watched.some(({ kit }) => kit.tap.isBehind(toMs))) {
      this.step(1);
      this.leadMs++;
    }
    for (const { kit } of watched) {
      const shares = kit.tap.sharesBetween(fromMs, toMs);
      kit.mirrored = shares ? frameOf(shares) : kit.tap.hasAgent ? 'silent' : null;
    }
    return frames;
  }

  override takeInfrared(): InfraredByte[] {
    const bytes = [...this.infraredAhead, ...super.takeInfrared()];
    this.infraredAhead = bytes.filter(({ atMs }) => atMs > this.nowMs);
    return bytes.filter(({ atMs }) => atMs <= this.nowMs);
  }

  /** What the app decoded for the last `watch`. */
  mirrored(slot: BenchSlot): DecodedMirror {
    return this.mirrors.get(slot)?.mirrored ?? null;
  }

  private step(ms: number): void {
    super.run(ms);
    for (const { emulated, tap, readings } of this.mirrors.values()) {
      tap.poll();
      const reading = { atMs: super.nowMs, totals: emulated.leds.read() };
      if (readings.unshift(reading) > 2 * MAX_LEAD_MS) readings.pop();
    }
  }
}
