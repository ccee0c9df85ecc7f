import { TICKS_PER_MS } from '../chip/clock';
import { leaveOutOfSnapshots, Snapshot } from './snapshot';

export const HISTORY_MS = 10 * 60 * 1000;
/** A seek replays up to this much. Halving it would nearly double the history's memory. */
const CHECKPOINT_TICKS = 250 * TICKS_PER_MS;
/** How soon a checkpoint is tried again, if the simulation could not be copied when it was due. */
const RETRY_TICKS = TICKS_PER_MS;
/** A long replay leaves a checkpoint this far short of its end, since the next seek is often near. */
const NEARBY_TICKS = 2 * TICKS_PER_MS;

/** What a history needs of the simulation. All of its state is reached through its fields. */
interface Replayable {
  readonly now: number;
  readonly canBeCopied: boolean;
  runUntil(time: number): boolean;
  markOutput(): () => void;
}

/** Whatever reaches a kit from outside passes through this. */
export type Inputs = Pick<History, 'record' | 'isInPast'>;

interface Input {
  time: number;
  apply: () => unknown;
  /** A debugger's change to a kit's memory, as against a key or a byte from outside. */
  isEdit: boolean;
}

interface Checkpoint {
  time: number;
  snapshot: Snapshot;
  /** The index of the first input that the snapshot does not include. */
  nextInput: number;
}

/** Runs the simulation up to a time, and returns false if it stopped on the way. */
export type Runner = (time: number) => boolean;

/**
 * Reaches any recent moment of a simulation, by restoring a checkpoint and replaying the inputs
 * since. A moment includes the inputs made at it. Times are in ticks.
 */
export class History {
  /** The furthest that the simulation has been. */
  latest = 0;

  private checkpoints: Checkpoint[] = [];
  private nearby: Checkpoint | null = null;
  private inputs: Input[] = [];
  private nextInput = 0;

  /** A history that is not kept only passes time and inputs on. */
  constructor(
    private readonly simulation: Replayable,
    readonly isKept: boolean,
  ) {
    leaveOutOfSnapshots(this);
  }

  get earliest(): number {
    return this.checkpoints[0]?.time ?? this.latest;
  }

  get canGoBack(): boolean {
    return this.checkpoints.length > 0;
  }

  get isInPast(): boolean {
    return this.simulation.now < this.latest;
  }

  /** Forgets everything but the present. */
  restart(): void {
    this.checkpoints = [];
    this.inputs = [];
    this.nextInput = 0;
    this.discardFuture();
  }

  discardFuture(): void {
    this.inputs.length = this.nextInput;
    this.latest = this.simulation.now;
    this.discardLaterCheckpoints();
  }

  /** Applies an input now, and again in each replay of this moment. The old future is then gone. */
  record<T>(apply: () => T): T {
    if (this.isInPast) this.discardFuture();
    this.insert(apply, false);
    return apply();
  }

  /** Like `record`, but later keys and bytes stay, so that the same test meets the changed program. */
  edit(apply: () => void): void {
    this.inputs = this.inputs.filter(({ isEdit }, index) => index < this.nextInput || !isEdit);
    this.discardLaterCheckpoints();
    this.insert(apply, true);
    apply();
  }

  /** Returns false if `run` stopped short. The caller must then replay or restore to that moment. */
  runUntil(end: number, run: Runner = (time) => this.simulation.runUntil(time)): boolean {
    const { simulation } = this;
    while (simulation.now < end) {
      const inputDue = this.inputs[this.nextInput]?.time ?? Infinity;
      const arrived = run(Math.min(end, inputDue, this.keepCheckpoint()));
      this.latest = Math.max(this.latest, simulation.now);
      if (!arrived) return false;
      this.applyDueInputs();
    }
    return true;
  }

  /** Also applies the inputs of the present moment, which a run that stopped short has left. */
  replayUntil(time: number): void {
    this.applyDueInputs();
    this.runUntil(time);
  }

  seek(time: number): void {
    const { now } = this.simulation;
    const target = Math.min(Math.max(time, this.earliest), this.latest);
    if (target < now || this.checkpointAt(target) > now) this.restore(target);
    else this.replayUntil(target);
  }

  /** A seek that makes no use of the present state, and adds no output. The time must be in reach. */
  restore(time: number): void {
    const checkpoint = this.checkpointFor(time)!;
    const dropReplayedOutput = this.simulation.markOutput();
    checkpoint.snapshot.restore();
    this.nextInput = checkpoint.nextInput;
    if (time - checkpoint.time > 2 * NEARBY_TICKS) {
      this.replayUntil(time - NEARBY_TICKS);
      if (this.simulation.canBeCopied) this.nearby = this.takeCheckpoint(checkpoint);
    }
    this.replayUntil(time);
    dropReplayedOutput();
  }

  /** The last moment, up to a time, that can be reached with no replay. */
  checkpointAt(time: number): number {
    return this.checkpointFor(time)?.time ?? this.earliest;
  }

  private checkpointFor(time: number): Checkpoint | undefined {
    const { nearby } = this;
    const regular = this.checkpoints.findLast((checkpoint) => checkpoint.time <= time);
    return regular && nearby && nearby.time > regular.time && nearby.time <= time
      ? nearby
      : regular;
  }

  private insert(apply: () => unknown, isEdit: boolean): void {
    if (!this.canGoBack) return;
    this.inputs.splice(this.nextInput++, 0, { time: this.simulation.now, apply, isEdit });
  }

  private applyDueInputs(): void {
    while ((this.inputs[this.nextInput]?.time ?? Infinity) <= this.simulation.now) {
      this.inputs[this.nextInput++]!.apply();
    }
  }

  private discardLaterCheckpoints(): void {
    this.checkpoints = this.checkpoints.filter(({ time }) => time <= this.simulation.now);
    this.nearby = null;
  }

  private takeCheckpoint(previous: Checkpoint | undefined): Checkpoint {
    const { simulation, nextInput } = this;
    const snapshot = new Snapshot(simulation, previous?.snapshot);
    return { time: simulation.now, snapshot, nextInput };
  }

  /** Adds a checkpoint if one is due, and returns when the next will be. */
  private keepCheckpoint(): number {
    if (!this.isKept) return Infinity;
    const { now } = this.simulation;
    const last = this.checkpoints.at(-1);
    if (last && now < last.time + CHECKPOINT_TICKS) return last.time + CHECKPOINT_TICKS;
    if (!this.simulation.canBeCopied) return now + RETRY_TICKS;
    this.checkpoints.push(this.takeCheckpoint(last));
    this.forgetBefore(now - HISTORY_MS * TICKS_PER_MS);
    return now + CHECKPOINT_TICKS;
  }

  private forgetBefore(time: number): void {
    const { checkpoints } = this;
    if ((checkpoints[1]?.time ?? Infinity) > time) return;
    checkpoints.shift();
    const forgotten = checkpoints[0]!.nextInput;
    this.inputs.splice(0, forgotten);
    this.nextInput -= forgotten;
    for (const checkpoint of checkpoints) checkpoint.nextInput -= forgotten;
    this.nearby = null;
  }
}
