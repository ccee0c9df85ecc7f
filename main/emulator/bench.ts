import {
  BENCH_SLOTS,
  frameOf,
  PRESS_MS,
  type BenchSlot,
  type InfraredFaults,
  type KitControl,
  type LedFrame,
} from '../../common/kits';
import type { InfraredByte } from '../../common/infrared';
import { EmulatedKit } from './kit/emulated-kit';
import { sharesBetween } from './kit/leds';
import { TICKS_PER_MS } from './chip/clock';
import { InfraredLink } from './infrared/link';
import { RECEIVER_LAG_TICKS } from './infrared/receiver';
import type { Program } from './program/program';

export interface BenchOptions {
  /** Decides which infrared bytes are lost or damaged. */
  seed?: number;
  /** False runs every instruction and every idle cycle on avr8js: the same, only slower. */
  shortcuts?: boolean;
}

/** Ten bytes that spell the slot's name, so that each virtual kit has a serial number of its own. */
const chipSerialNumber = (slot: BenchSlot): Uint8Array => Buffer.from(`VIRTUAL--${slot}`, 'ascii');

/** Up to two kits that face each other. Time passes only when asked. */
export class Bench {
  private readonly occupied = new Map<BenchSlot, EmulatedKit>();
  private readonly link: InfraredLink;
  private readonly shortcuts: boolean;
  private now = 0;

  constructor({ seed = 0, shortcuts = true }: BenchOptions = {}) {
    this.link = new InfraredLink(seed);
    this.shortcuts = shortcuts;
  }

  get nowMs(): number {
    return this.now / TICKS_PER_MS;
  }

  get kits(): ReadonlyMap<BenchSlot, EmulatedKit> {
    return this.occupied;
  }

  /** Powers up a new kit, plugged into a computer that has not opened its port. */
  load(slot: BenchSlot, source: Program | Uint8Array): EmulatedKit {
    this.remove(slot);
    const program = source instanceof Uint8Array ? { image: source, symbols: null } : source;
    const kit = new EmulatedKit(program, {
      chipSerialNumber: chipSerialNumber(slot),
      startTime: this.now,
      shortcuts: this.shortcuts,
    });
    this.link.connect(slot, kit);
    this.occupied.set(slot, kit);
    return kit;
  }

  remove(slot: BenchSlot): void {
    this.occupied.delete(slot);
    this.link.disconnect(slot);
  }

  kit(slot: BenchSlot): EmulatedKit {
    const kit = this.occupied.get(slot);
    if (!kit) throw new RangeError(`No kit in slot ${slot}`);
    return kit;
  }

  /** Changes the faults given, from the next byte on. */
  setFaults(faults: Partial<InfraredFaults>): void {
    this.link.faults = { ...this.link.faults, ...faults };
  }

  /** Starts the link's luck afresh, as if the bench had been made with this seed. */
  reseed(seed: number): void {
    this.link.reseed(seed);
  }

  run(ms: number): void {
    const end = this.now + Math.round(ms * TICKS_PER_MS);
    const chips = BENCH_SLOTS.flatMap((slot) => this.occupied.get(slot)?.chip ?? []);
    // Neither kit can affect the other sooner than the receiver's lag, so turns that long are exact.
    const turn = chips.length > 1 ? RECEIVER_LAG_TICKS : Infinity;
    while (this.now < end) {
      this.now = Math.min(end, this.now + turn);
      for (const chip of chips) chip.runUntil(this.now);
    }
  }

  setControl(slot: BenchSlot, control: KitControl, down: boolean): void {
    this.kit(slot).setControl(control, down);
  }

  press(slot: BenchSlot, control: KitControl): void {
    for (const down of [true, false]) {
      this.setControl(slot, control, down);
      this.run(PRESS_MS);
    }
  }

  /** Runs, and returns what each kit showed on average meanwhile. */
  watch(ms: number): Partial<Record<BenchSlot, LedFrame>> {
    const before = [...this.occupied].map(([slot, { leds }]) => ({
      slot,
      leds,
      from: leds.read(),
    }));
    this.run(ms);
    const frames: Partial<Record<BenchSlot, LedFrame>> = {};
    for (const { slot, leds, from } of before) {
      frames[slot] = frameOf(sharesBetween(from, leds.read()));
    }
    return frames;
  }

  /** The bytes that the kits have sent since this was last called. Their fates keep up to date. */
  takeInfrared(): InfraredByte[] {
    return this.link.takeLog();
  }

  /**
   * Starts bytes towards one kit from a third source, back to back at 2400 baud, unharmed. They
   * are left out of `takeInfrared`, and returned so that their fates can be followed.
   */
  sendInfrared(to: BenchSlot, bytes: readonly number[]): InfraredByte[] {
    this.kit(to);
    return this.link.sendFromRemote(to, bytes, this.now);
  }

  /** Lets a physical kit stand in an empty slot. The caller carries its bytes both ways. */
  setRelay(slot: BenchSlot | null): void {
    this.link.setRelay(slot);
  }

  /** Bytes that the physical kit has sent. They wait their turn, and meet the link's faults. */
  relayInfrared(bytes: Iterable<number>): void {
    for (const byte of bytes) this.link.sendFromRelay(byte, this.now);
  }

  /** The bytes that have wholly arrived for the physical kit since this was last called. */
  takeRelayed(): Uint8Array {
    return this.link.takeRelayed(this.now);
  }
}
