import {
  frameOf,
  OPPOSITE_SLOT,
  PRESS_MS,
  type BenchSlot,
  type InfraredFaults,
  type KitControl,
  type LedFrame,
} from '../../common/kits';
import type { InfraredByte } from '../../common/infrared';
import { PERFECT_CRYSTAL, TICKS_PER_MS } from './chip/clock';
import { Debugger } from './debugger/debugger';
import { History } from './history/history';
import { secondCrystal } from './kit/crystal';
import { EmulatedKit } from './kit/emulated-kit';
import { sharesBetween } from './kit/leds';
import type { Program } from './program/program';
import { Simulation } from './simulation';

export interface BenchOptions {
  /** Decides which infrared bytes are lost or damaged, and how the second kit's clock differs. */
  seed?: number;
  /** Decides the clock instead. */
  clockSeed?: number;
  /** Keeps the last ten minutes, for `seek`. */
  history?: boolean;
  /** False runs every instruction and every idle cycle on avr8js: the same, only slower. */
  shortcuts?: boolean;
}

export type Frames = Partial<Record<BenchSlot, LedFrame>>;

const ticksIn = (ms: number): number => Math.round(ms * TICKS_PER_MS);

/** Ten bytes that spell the slot's name, so that each virtual kit has a serial number of its own. */
const chipSerialNumber = (slot: BenchSlot): Uint8Array => Buffer.from(`VIRTUAL--${slot}`, 'ascii');

/** Up to two kits that face each other. Time passes only when asked. */
export class Bench {
  readonly debugger: Debugger;
  private readonly simulation: Simulation;
  private readonly history: History;
  private readonly shortcuts: boolean;
  private clockSeed: number;

  constructor({
    seed = 0,
    clockSeed = seed,
    history = false,
    shortcuts = true,
  }: BenchOptions = {}) {
    this.simulation = new Simulation(seed);
    this.history = new History(this.simulation, history);
    this.debugger = new Debugger(this.simulation, this.history);
    this.shortcuts = shortcuts;
    this.clockSeed = clockSeed;
  }

  get nowMs(): number {
    return this.simulation.now / TICKS_PER_MS;
  }

  /** The first moment that `seek` can reach. Loading or removing a kit starts the history again. */
  get earliestMs(): number {
    return this.history.earliest / TICKS_PER_MS;
  }

  get latestMs(): number {
    return this.history.latest / TICKS_PER_MS;
  }

  get kits(): ReadonlyMap<BenchSlot, EmulatedKit> {
    return this.simulation.kits;
  }

  /** Powers up a new kit, plugged into a computer that has not opened its port. */
  load(slot: BenchSlot, source: Program | Uint8Array): EmulatedKit {
    this.remove(slot);
    const program = source instanceof Uint8Array ? { image: source, symbols: null } : source;
    const { simulation } = this;
    const kit = new EmulatedKit(program, {
      chipSerialNumber: chipSerialNumber(slot),
      startTime: simulation.now,
      shortcuts: this.shortcuts,
      inputs: this.history,
    });
    if (this.kits.get(OPPOSITE_SLOT[slot])?.chip.core.clock.crystal === PERFECT_CRYSTAL) {
      kit.chip.core.clock.crystal = secondCrystal(this.clockSeed);
    }
    simulation.link.connect(slot, kit);
    simulation.kits.set(slot, kit);
    return kit;
  }

  remove(slot: BenchSlot): void {
    this.debugger.kitRemoved(slot);
    this.history.restart();
    this.simulation.kits.delete(slot);
    this.simulation.link.disconnect(slot);
  }

  kit(slot: BenchSlot): EmulatedKit {
    const kit = this.kits.get(slot);
    if (!kit) throw new RangeError(`No kit in slot ${slot}`);
    return kit;
  }

  get faults(): InfraredFaults {
    return this.simulation.link.faults;
  }

  /** Changes the faults given, from the next byte on. */
  setFaults(faults: Partial<InfraredFaults>): void {
    const { link } = this.simulation;
    const changed = { ...link.faults, ...faults };
    this.history.record(() => (link.faults = changed));
  }

  /** As if the bench had been made with this seed, though a kit that has started keeps its clock. */
  reseed(seed: number): void {
    this.clockSeed = seed;
    this.history.record(() => {
      this.simulation.link.reseed(seed);
      for (const { chip } of this.kits.values()) {
        const { clock, cycles } = chip.core;
        if (cycles === 0 && clock.crystal !== PERFECT_CRYSTAL) clock.crystal = secondCrystal(seed);
      }
    });
  }

  /** In the past, this replays the inputs that were made at the time. A debugger can stop it short. */
  run(ms: number): void {
    this.debugger.runUntil(this.simulation.now + ticksIn(ms));
  }

  /**
   * Moves both kits to a moment, or as near to it as the history reaches. Console text and infrared
   * bytes that have not been taken are dropped. The future is kept until there is a new input.
   */
  seek(ms: number): void {
    this.history.seek(ticksIn(ms));
    this.simulation.discardOutput();
  }

  discardFuture(): void {
    this.history.discardFuture();
  }

  /** The present becomes the first moment that `seek` can reach. */
  forgetHistory(): void {
    this.history.restart();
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
  watch(ms: number): Frames {
    const framesSince = this.startWatching();
    this.run(ms);
    return framesSince();
  }

  /** Returns a function that gives what each kit has shown on average since now. */
  startWatching(): () => Frames {
    const before = [...this.kits].map(([slot, { leds }]) => ({ slot, leds, from: leds.read() }));
    return () =>
      Object.fromEntries(
        before.map(({ slot, leds, from }) => [slot, frameOf(sharesBetween(from, leds.read()))]),
      );
  }

  /** The bytes that the kits have sent since this was last called. Their fates keep up to date. */
  takeInfrared(): InfraredByte[] {
    return this.simulation.link.takeLog();
  }

  /** The bytes whose fate is `waiting` at this moment. */
  waitingInfrared(): InfraredByte[] {
    return this.simulation.link.waiting();
  }

  /**
   * Starts bytes towards one kit from a third source, back to back at 2400 baud, unharmed. They
   * are left out of `takeInfrared`, and returned so that their fates can be followed.
   */
  sendInfrared(to: BenchSlot, bytes: readonly number[]): InfraredByte[] {
    this.kit(to);
    const { link, now } = this.simulation;
    const copy = [...bytes];
    return this.history.record(() => link.sendFromRemote(to, copy, now));
  }

  /** Lets a physical kit stand in an empty slot. The caller carries its bytes both ways. */
  setRelay(slot: BenchSlot | null): void {
    this.history.record(() => this.simulation.link.setRelay(slot));
  }

  /** Bytes that the physical kit has sent. They wait their turn, and meet the link's faults. */
  relayInfrared(bytes: Iterable<number>): void {
    const { link, now } = this.simulation;
    for (const byte of bytes) this.history.record(() => link.sendFromRelay(byte, now));
  }

  /** The bytes that have wholly arrived for the physical kit since this was last called. */
  takeRelayed(): Uint8Array {
    return this.simulation.link.takeRelayed(this.simulation.now);
  }
}
