import { isDeepStrictEqual } from 'node:util';
import { BENCH_SLOTS, CLEAN_LINK, type BenchSlot, type KitControl } from '../../../common/kits';
import type { Refusal, Result } from '../../../common/result';
import type { Timeline, VariableChange, VariableName } from '../../../common/timeline';
import { deriveSeed } from '../../engine/random';
import { Bench } from '../bench';
import { applyInput, type BenchInput } from './input';
import { findLastChange } from './last-change';
import { LiveGdb } from './live-gdb';
import { LiveKit } from './live-kit';
import { LiveKits } from './live-kits';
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

/** Emulated time to real time. */
const PACES = { slow: 0.2, normal: 1, 'flat-out': Infinity };
const TIMELINE_INTERVAL_MS = 100;

/** All that the worker does, apart from keeping time: commands in, news out. */
export class LiveBench implements BenchCommands {
  private bench = new Bench();
  private kits = new LiveKits(this.bench);
  private recorder = new Recorder(this.bench, null);
  private playback: Playback | null = null;
  private settings = DEFAULT_SETTINGS;
  private latestLoad = 0;
  private untoldSettings: BenchNews['settings'];
  private told: Pick<BenchNews, 'timeline' | 'gdb'> = {};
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
        if (this.gdb.isHolding && this.kits.hasGoneBack) this.kits.show(this.bench.nowMs);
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
    const startsAll = [...this.bench.kits.keys()].every((slot) => programs[slot]);
    this.restartHistory();
    this.latestLoad = number;
    this.untoldSettings = undefined;
    this.told = {};
    if (startsAll) {
      const seed = script ? 0 : deriveSeed(this.seed, number);
      this.bench = new Bench({ seed, history: true });
      this.recorder = new Recorder(this.bench, seed);
      this.gdb.moveTo(this.bench);
      this.kits = new LiveKits(this.bench);
      if (script) this.changeSetting('faults', CLEAN_LINK);
      this.configure(this.settings);
    }
    for (const slot of BENCH_SLOTS) {
      const program = programs[slot];
      if (!program) continue;
      const kit = new LiveKit(number, this.bench.load(slot, program), (control, down) =>
        this.applyOwn({ type: down ? 'hold' : 'release', slot, control }),
      );
      this.kits.add(slot, kit, this.settings.tapped.includes(slot));
    }
    if (!script || !startsAll) return;
    this.playback = new Playback(this.bench, script, (input) => this.apply(input, false));
    this.playback.run(0);
  }

  remove(slot: BenchSlot): void {
    this.restartHistory();
    this.kits.remove(slot);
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
    this.kits.tapOf(slot)?.sendInfrared(byte);
  }

  setSerial(slot: BenchSlot, state: SerialState): void {
    this.kits.get(slot)?.serial.setState(state);
  }

  async writeSerial(slot: BenchSlot, bytes: Uint8Array): Promise<void> {
    this.recorder.outsider ??= 'app';
    await this.kits.get(slot)?.serial.write(bytes);
  }

  seek(ms: number): void {
    if (this.gdb.isAttached) return;
    this.kits.show(ms);
    this.changeSetting('faults', this.bench.faults);
  }

  seekChange(slot: BenchSlot, variable: VariableName): VariableChange | null {
    if (!this.kits.get(slot) || this.gdb.isAttached) return null;
    const { nowMs } = this.bench;
    this.kits.detach();
    const change = findLastChange(this.bench, slot, variable);
    this.seek(change?.atMs ?? nowMs);
    return change;
  }

  record(until: 'now' | 'end'): Recording | null {
    const { nowMs, latestMs } = this.bench;
    if (until === 'end' || this.gdb.isAttached) return this.recorder.write(latestMs, false);
    this.kits.detach();
    const recording = this.recorder.write(nowMs, true);
    this.seek(nowMs);
    return recording;
  }

  /** Drops the future too. Keys that the past or a script has left down come up. */
  stopScript(): void {
    const takesOver =
      this.kits.isDetached || this.playback || this.bench.nowMs < this.bench.latestMs;
    this.playback = null;
    if (!takesOver) return;
    this.bench.discardFuture();
    this.recorder.discardFuture();
    this.kits.resume();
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
    for (let ms = 0; ms < wholeMs && this.pace > 0; ms++) {
      const playing = this.playback?.isPlaying ? this.playback : null;
      // A script and gdb both run on through the future that they have been in.
      if (!playing && !this.gdb.isAttached) this.stopScript();
      this.kits.resume();
      this.kits.beforeMillisecond();
      (playing ?? this.bench).run(1);
      this.kits.afterMillisecond();
      if (playing) this.changeSetting('faults', this.bench.faults);
      if (playing && !playing.isPlaying) this.changeSetting('paused', true);
    }
  }

  /** Null if nothing has changed. */
  takeNews(): BenchNews | null {
    const { kits, ...rest } = this.kits.takeNews(this.pace === 0);
    const changes = {
      ...rest,
      settings: this.untoldSettings,
      timeline: this.ifUntold('timeline', this.timelineToTell()),
      gdb: this.ifUntold('gdb', this.gdb.state),
    };
    this.untoldSettings = undefined;
    const isNew = Object.values({ ...kits, ...changes }).some((each) => each !== undefined);
    return isNew ? { load: this.latestLoad, kits, ...changes } : null;
  }

  private ifUntold<Name extends 'timeline' | 'gdb'>(
    name: Name,
    value: BenchNews[Name],
  ): BenchNews[Name] {
    if (isDeepStrictEqual(value, this.told[name])) return undefined;
    return (this.told[name] = value);
  }

  /** While the kits run, it moves only in steps. */
  private timelineToTell(): Timeline {
    const { earliestMs, nowMs, latestMs } = this.bench;
    const told = this.told.timeline;
    const stepMs = TIMELINE_INTERVAL_MS * Math.min(1, this.pace);
    if (told && Math.abs(nowMs - told.nowMs) < stepMs) return told;
    const waitingBytes = nowMs < latestMs ? this.bench.waitingInfrared().map(({ id }) => id) : [];
    return { earliestMs, nowMs, latestMs, waitingBytes, script: this.playback?.progress ?? null };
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
    this.untoldSettings = { ...this.untoldSettings, [name]: value };
  }

  private restartHistory(): void {
    this.stopScript();
    this.bench.forgetHistory();
    this.recorder = new Recorder(this.bench, null);
  }
}
