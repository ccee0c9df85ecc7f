import { BENCH_SLOTS, type BenchSlot, type KitControl } from '../../../common/kits';
import { deriveSeed } from '../../engine/random';
import { Bench } from '../bench';
import { InfraredFeed } from './infrared-feed';
import { LiveKit } from './live-kit';
import {
  DEFAULT_SETTINGS,
  type BenchCommands,
  type BenchNews,
  type BenchSettings,
  type Programs,
  type SerialState,
} from './protocol';
import { Recorder, type Recording } from './recorder';
import { SignalTap } from './signal-tap';

/** All that the worker does, apart from keeping time: commands in, news out. */
export class LiveBench implements BenchCommands {
  private bench = new Bench();
  private readonly kits = new Map<BenchSlot, LiveKit>();
  private readonly taps = new Map<BenchSlot, SignalTap>();
  private settings = DEFAULT_SETTINGS;
  private infrared = new InfraredFeed();
  private latestLoad = 0;
  private recorder: Recorder | null = null;

  constructor(private readonly seed: number) {}

  get isRunning(): boolean {
    return !this.settings.paused;
  }

  configure(settings: BenchSettings): void {
    this.settings = settings;
    const faults = { ...settings.faults, blocked: settings.faults.blocked || settings.isolated };
    this.recorder?.setFaults(faults);
    this.bench.setFaults(faults);
    this.bench.setRelay(settings.relay);
  }

  load(number: number, programs: Programs): void {
    this.recorder = null;
    // With no kit left running, time starts again, and the run is the one that `emulate` would make.
    if ([...this.kits.keys()].every((slot) => programs[slot])) {
      const seed = deriveSeed(this.seed, number);
      this.bench = new Bench({ seed });
      this.recorder = new Recorder(this.bench, seed);
      this.configure(this.settings);
    }
    this.latestLoad = number;
    this.bench.takeInfrared();
    this.infrared = new InfraredFeed();
    for (const slot of BENCH_SLOTS) {
      const program = programs[slot];
      if (!program) continue;
      const kit = new LiveKit(number, this.bench.load(slot, program), (control, down) => {
        this.bench.setControl(slot, control, down);
        this.recorder?.control(slot, control, down);
      });
      this.kits.set(slot, kit);
      if (this.settings.tapped.includes(slot)) this.taps.set(slot, new SignalTap(this.bench, slot));
      else this.taps.delete(slot);
    }
  }

  remove(slot: BenchSlot): void {
    this.recorder = null;
    this.kits.delete(slot);
    this.taps.delete(slot);
    this.bench.remove(slot);
  }

  setControl(slot: BenchSlot, control: KitControl, down: boolean): void {
    this.kits.get(slot)?.setControl(control, down);
  }

  relayInfrared(bytes: Uint8Array): void {
    this.recorder?.heardFrom('the physical kit');
    this.bench.relayInfrared(bytes);
  }

  sendInfrared(slot: BenchSlot, byte: number): void {
    this.recorder?.heardFrom('the app over infrared');
    this.taps.get(slot)?.sendInfrared(byte);
  }

  setSerial(slot: BenchSlot, state: SerialState): void {
    this.kits.get(slot)?.serial.setState(state);
  }

  async writeSerial(slot: BenchSlot, bytes: Uint8Array): Promise<void> {
    this.recorder?.heardFrom('the app over USB');
    await this.kits.get(slot)?.serial.write(bytes);
  }

  finishRecording(): Recording | null {
    const recording = this.recorder?.finish() ?? null;
    this.recorder = null;
    return recording;
  }

  advance(wholeMs: number): void {
    for (let ms = 0; ms < wholeMs; ms++) {
      for (const kit of this.kits.values()) kit.beforeMillisecond();
      this.bench.run(1);
      for (const kit of this.kits.values()) kit.afterMillisecond();
      const bytes = this.bench.takeInfrared();
      for (const tap of this.taps.values()) tap.afterMillisecond(bytes);
      this.infrared.add(bytes, 1);
    }
  }

  /** Null if nothing has changed. */
  takeNews(): BenchNews | null {
    const kits: BenchNews['kits'] = {};
    for (const [slot, kit] of this.kits) kits[slot] = kit.takeNews(!this.isRunning);
    for (const [slot, { load }] of this.kits) {
      const signals = this.taps.get(slot)?.take();
      if (signals?.length) kits[slot] = { ...kits[slot], load, signals };
    }
    const [infrared, relayed] = [this.infrared.take(), this.bench.takeRelayed()];
    const isNew = Object.values(kits).some(Boolean) || infrared.length + relayed.length > 0;
    return isNew ? { load: this.latestLoad, kits, infrared, relayed } : null;
  }
}
