import { isDeepStrictEqual } from 'node:util';
import { BENCH_SLOTS, CLEAN_LINK, type BenchSlot, type KitControl } from '../../../common/kits';
import type { Refusal, Result } from '../../../common/result';
import type { GdbState, Timeline, VariableChange, VariableName } from '../../../common/timeline';
import { deriveSeed } from '../../engine/random';
import { Bench } from '../bench';
import { InfraredFeed } from './infrared-feed';
import { applyInput, type BenchInput } from './input';
import { findLastChange } from './last-change';
import { LiveGdb } from './live-gdb';
import { LiveKit } from './live-kit';
import { Playback, type ScriptLine } from './playback';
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

/** Emulated time to real time. */
const PACES = { slow: 0.2, normal: 1, 'flat-out': Infinity };
const TIMELINE_INTERVAL_MS = 100;
/** A seek runs this far up to its moment, for the lights to be seen over two of the slowest scans. */
const LOOK_BACK_MS = 80;

/** All that the worker does, apart from keeping time: commands in, news out. */
export class LiveBench implements BenchCommands {
  private bench = new Bench();
  private readonly kits = new Map<BenchSlot, LiveKit>();
  private readonly taps = new Map<BenchSlot, SignalTap>();
  private settings = DEFAULT_SETTINGS;
  private infrared = new InfraredFeed();
  private recorder = new Recorder(this.bench, null);
  private playback: Playback | null = null;
  private latestLoad = 0;
  /** There has been a seek since the kits last ran. */
  private hasSought = false;
  private untold: Pick<BenchNews, 'settings' | 'resumedFromMs'> = {};
  private toldTimeline: Timeline | undefined;
  private toldGdb: GdbState | null | undefined;
  private ranUntilMs = 0;
  private readonly gdb: LiveGdb;

  /** `wake` is called when something other than a command has changed the pace, or made news. */
  constructor(
    private readonly seed: number,
    private readonly wake = (): void => {},
  ) {
    this.gdb = new LiveGdb(this.bench, {
      resumed: () => {
        this.changeSetting('paused', false);
        wake();
      },
      settled: () => {
        if (this.gdb.isHolding && this.bench.nowMs < this.ranUntilMs)
          this.showMoment(this.bench.nowMs);
        wake();
      },
    });
  }

  /** How many emulated milliseconds should pass in a real one. */
  get pace(): number {
    if (this.settings.paused || this.gdb.isHolding) return 0;
    return this.playback?.isPlaying ? PACES[this.settings.speed] : 1;
  }

  configure(change: Partial<BenchSettings>): void {
    this.settings = { ...this.settings, ...change };
    if (change.relay !== undefined) this.bench.setRelay(change.relay);
    if (!change.faults && change.isolated === undefined) return;
    const { isolated, faults: wanted } = this.settings;
    const faults = { ...wanted, blocked: wanted.blocked || isolated };
    if (!isDeepStrictEqual(faults, this.bench.faults)) this.applyOwn({ type: 'faults', faults });
  }

  load(number: number, programs: Programs, script?: ScriptLine[]): void {
    // With no kit left running, time starts again, and the run is the one that `emulate` would make.
    const startsAll = [...this.kits.keys()].every((slot) => programs[slot]);
    this.restartHistory();
    this.latestLoad = number;
    this.untold = {};
    this.toldTimeline = this.toldGdb = undefined;
    this.bench.takeInfrared();
    this.infrared = new InfraredFeed();
    if (startsAll) {
      const seed = script ? 0 : deriveSeed(this.seed, number);
      this.bench = new Bench({ seed, history: true });
      this.recorder = new Recorder(this.bench, seed);
      this.gdb.moveTo(this.bench);
      this.ranUntilMs = 0;
      if (script) this.changeSetting('faults', CLEAN_LINK);
      this.configure(this.settings);
    }
    for (const slot of BENCH_SLOTS) {
      const program = programs[slot];
      if (!program) continue;
      const kit = new LiveKit(number, this.bench.load(slot, program), (control, down) =>
        this.applyOwn({ type: down ? 'hold' : 'release', slot, control }),
      );
      this.kits.set(slot, kit);
      if (this.settings.tapped.includes(slot)) this.taps.set(slot, new SignalTap(this.bench, slot));
      else this.taps.delete(slot);
    }
    if (!script || !startsAll) return;
    this.playback = new Playback(this.bench, script, (input) => this.apply(input, false));
    this.playback.run(0);
  }

  remove(slot: BenchSlot): void {
    this.restartHistory();
    this.kits.delete(slot);
    this.taps.delete(slot);
    this.bench.remove(slot);
  }

  setControl(slot: BenchSlot, control: KitControl, down: boolean): void {
    this.kits.get(slot)?.setControl(control, down);
  }

  relayInfrared(bytes: Uint8Array): void {
    this.recorder.outsider ??= 'physical-kit';
    this.bench.relayInfrared(bytes);
  }

  sendInfrared(slot: BenchSlot, byte: number): void {
    this.recorder.outsider ??= 'app';
    this.taps.get(slot)?.sendInfrared(byte);
  }

  setSerial(slot: BenchSlot, state: SerialState): void {
    this.kits.get(slot)?.serial.setState(state);
  }

  async writeSerial(slot: BenchSlot, bytes: Uint8Array): Promise<void> {
    this.recorder.outsider ??= 'app';
    await this.kits.get(slot)?.serial.write(bytes);
  }

  seek(ms: number): void {
    if (!this.gdb.isAttached) this.showMoment(ms);
  }

  seekChange(slot: BenchSlot, variable: VariableName): VariableChange | null {
    if (!this.kits.has(slot) || this.gdb.isAttached) return null;
    const { nowMs } = this.bench;
    this.detach();
    const change = findLastChange(this.bench, slot, variable);
    this.seek(change?.atMs ?? nowMs);
    return change;
  }

  record(withPictures: boolean): Recording | null {
    if (!withPictures || this.gdb.isAttached) return this.recorder.write(false);
    const { nowMs } = this.bench;
    this.detach();
    const recording = this.recorder.write(true);
    this.seek(nowMs);
    return recording;
  }

  /** Drops the future too. Keys that the past or a script has left down come up. */
  stopScript(): void {
    const takesOver = this.hasSought || this.playback || this.bench.nowMs < this.bench.latestMs;
    this.playback = null;
    if (!takesOver) return;
    this.bench.discardFuture();
    this.recorder.discardFuture();
    this.resume();
    for (const key of this.recorder.heldKeys()) this.apply({ ...key, type: 'release' }, true);
  }

  serveGdb(port: number | null): Promise<Result<void, Refusal>> {
    return this.gdb.serve(port).finally(this.wake);
  }

  forgetPast(): void {
    void this.gdb.serve(null);
    this.restartHistory();
  }

  advance(wholeMs: number): void {
    const { bench, kits, taps } = this;
    for (let ms = 0; ms < wholeMs && this.pace > 0; ms++) {
      if (bench.nowMs < this.ranUntilMs) this.detach();
      // A script and gdb both run on through the future that they have been in.
      const playing = this.playback?.isPlaying ? this.playback : null;
      if (playing || this.gdb.isAttached) this.resume();
      else this.stopScript();
      if (bench.nowMs >= bench.latestMs) for (const kit of kits.values()) kit.serial.reattach();
      for (const kit of kits.values()) kit.beforeMillisecond();
      (playing ?? bench).run(1);
      this.ranUntilMs = bench.nowMs;
      for (const kit of kits.values()) kit.afterMillisecond();
      const bytes = bench.takeInfrared();
      for (const tap of taps.values()) tap.afterMillisecond(bytes);
      this.infrared.add(bytes, 1);
      if (!playing) continue;
      this.changeSetting('faults', bench.faults);
      if (!playing.isPlaying) this.changeSetting('paused', true);
    }
  }

  /** Null if nothing has changed. */
  takeNews(): BenchNews | null {
    const { bench } = this;
    const untold: Partial<BenchNews> = this.untold;
    if (!isDeepStrictEqual(this.gdb.state, this.toldGdb))
      untold.gdb = this.toldGdb = this.gdb.state;
    const kits: BenchNews['kits'] = {};
    for (const [slot, kit] of this.kits) {
      kits[slot] = kit.takeNews(bench.nowMs, this.pace === 0);
      const signals = this.taps.get(slot)?.take();
      if (signals?.length) kits[slot] = { ...kits[slot], load: kit.load, signals };
    }
    const [infrared, relayed] = [this.infrared.take(), bench.takeRelayed()];
    const timeline = this.takeTimeline();
    this.untold = {};
    const isNew =
      [timeline, ...Object.values(kits)].some(Boolean) ||
      infrared.length + relayed.length + Object.keys(untold).length > 0;
    return isNew ? { load: this.latestLoad, kits, infrared, relayed, timeline, ...untold } : null;
  }

  private takeTimeline(): Timeline | undefined {
    const { earliestMs, nowMs, latestMs } = this.bench;
    const sinceTold = Math.abs(nowMs - (this.toldTimeline?.nowMs ?? -Infinity));
    if (this.pace > 0 && sinceTold < TIMELINE_INTERVAL_MS * Math.min(1, this.pace))
      return undefined;
    const waitingBytes = nowMs < latestMs ? this.bench.waitingInfrared().map(({ id }) => id) : [];
    const script = this.playback?.progress ?? null;
    const timeline = { earliestMs, nowMs, latestMs, waitingBytes, script };
    return isDeepStrictEqual(timeline, this.toldTimeline)
      ? undefined
      : (this.toldTimeline = timeline);
  }

  private apply(input: BenchInput, isOwn: boolean): void {
    applyInput(this.bench, input);
    this.recorder.note(input, isOwn);
  }

  /** What a person does takes over from a script, and from the future that a seek has kept. */
  private applyOwn(input: BenchInput): void {
    this.stopScript();
    this.apply(input, true);
  }

  private changeSetting<Name extends 'paused' | 'faults'>(
    name: Name,
    value: BenchSettings[Name],
  ): void {
    if (this.settings[name] === value) return;
    this.settings = { ...this.settings, [name]: value };
    this.untold.settings = { ...this.untold.settings, [name]: value };
  }

  private showMoment(ms: number): void {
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
    this.changeSetting('faults', bench.faults);
  }

  private restartHistory(): void {
    this.stopScript();
    this.bench.forgetHistory();
    this.recorder = new Recorder(this.bench, null);
  }

  /** Called before any seek. */
  private detach(): void {
    if (this.hasSought) return;
    this.hasSought = true;
    this.infrared.detach();
    for (const kit of this.kits.values()) kit.detach();
  }

  /** After a seek, the logs go on from its moment. */
  private resume(): void {
    if (!this.hasSought) return;
    this.hasSought = false;
    const { bench } = this;
    this.ranUntilMs = bench.nowMs;
    this.untold.resumedFromMs = Math.min(bench.nowMs, this.untold.resumedFromMs ?? Infinity);
    this.infrared.resumeFrom(bench.nowMs, bench.waitingInfrared());
    for (const kit of this.kits.values()) kit.resumeFrom(bench.nowMs);
    for (const slot of this.taps.keys()) this.taps.set(slot, new SignalTap(bench, slot));
  }
}
