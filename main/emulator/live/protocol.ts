// All that passes between the app and the emulator's worker. To add a command, declare it in
// `BenchCommands` and write it in `LiveBench`.
import type { KitNotice, KitStatus } from '../../../common/debugging';
import type { InfraredByte } from '../../../common/infrared';
import {
  CLEAN_LINK,
  type BenchSlot,
  type InfraredFaults,
  type KitControl,
  type LedFrame,
} from '../../../common/kits';
import type { KitSignal } from '../../../common/live/signals';
import type {
  GdbState,
  ScriptSpeed,
  Timeline,
  VariableChange,
  VariableName,
} from '../../../common/timeline';
import type { Refusal, Result } from '../../../common/result';
import type { PrintedLine } from '../kit/console';
import type { Program } from '../program/program';
import type { ScriptLine } from './playback';
import type { Recording } from './recorder';

export type Programs = Partial<Record<BenchSlot, Program>>;

/** These outlast a load, and a worker that is started again. */
export interface BenchSettings {
  paused: boolean;
  /** While a script plays. Otherwise the kits keep real time. */
  speed: ScriptSpeed;
  faults: InfraredFaults;
  /** The empty slot in which a physical kit stands. */
  relay: BenchSlot | null;
  /** The kits whose signals are reported. Each is tapped from its next load. */
  tapped: BenchSlot[];
  /** The kits cannot hear each other, whatever the faults, since one is playing the app. */
  isolated: boolean;
}

export const DEFAULT_SETTINGS: BenchSettings = {
  paused: false,
  speed: 'normal',
  faults: CLEAN_LINK,
  relay: null,
  tapped: [],
  isolated: false,
};

export interface BenchCommands {
  configure(change: Partial<BenchSettings>): void;
  /**
   * Powers kits up together, replacing what was in their slots. Replacing them all restarts time,
   * and only then is a script played. It pauses the kits when it ends.
   * News carries the load's number, so that a kit's last news is not taken for its successor's.
   */
  load(number: number, programs: Programs, script?: ScriptLine[]): void;
  remove(slot: BenchSlot): void;
  /** A press lasts long enough for firmware to see it, however soon it is released. */
  setControl(slot: BenchSlot, control: KitControl, down: boolean): void;
  /** Bytes that the physical kit has sent. They wait their turn, and meet the link's faults. */
  relayInfrared(bytes: Uint8Array): void;
  /** A byte from the app for a tapped kit. */
  sendInfrared(slot: BenchSlot, byte: number): void;
  /** Opening the kit's serial port raises DTR. While it is `held`, what the kit sends must wait. */
  setSerial(slot: BenchSlot, state: SerialState): void;
  /** Answers once the kit has taken every byte, or the port has closed. */
  writeSerial(slot: BenchSlot, bytes: Uint8Array): Promise<void>;
  /** For paused kits. What followed that moment is kept until they run on from it. */
  seek(ms: number): void;
  /** Seeks the instruction that gave a variable its value. If none is found, the moment stays. */
  seekChange(slot: BenchSlot, variable: VariableName): VariableChange | null;
  /**
   * The inputs since power-up, as a script. Null if the kits did not start together.
   * `now` is for paused kits, and ends by expecting their pictures. `end` takes the whole run.
   */
  record(until: 'now' | 'end'): Recording | null;
  stopScript(): void;
  /** Kit A on this port and B on the next, until it is null. An attached gdb rules out seeking. */
  serveGdb(port: number | null): Promise<Result<void, Refusal>>;
  /** Nothing before this moment can be reached or recorded any more, and gdb is turned away. */
  forgetPast(): void;
}

export type SerialState = 'open' | 'held' | 'closed';

/** What has changed about one kit. */
export interface KitNews {
  load: number;
  frame?: LedFrame;
  signals?: KitSignal[];
  status?: KitStatus;
  /** The whole list. In the past, it includes those that are still to come. */
  notices?: KitNotice[];
  /** The lines of its console that are new, or have grown. */
  printed?: PrintedLine[];
  /** The piezo's note in hertz. Null is silence, also while paused. */
  tone?: number | null;
  /** What has come from its serial port. */
  received?: Uint8Array;
  /** Its USB serial port has gone, as on a reset. */
  portGone?: boolean;
  /** The serial number of a port that has enumerated. */
  newPort?: string;
}

export interface BenchNews {
  load: number;
  kits: Partial<Record<BenchSlot, KitNews>>;
  /** The settings that a script or a seek has changed. */
  settings?: Partial<BenchSettings>;
  timeline?: Timeline;
  gdb?: GdbState | null;
  /** The kits have run on from this earlier moment, so what was told of later ones is void. */
  resumedFromMs?: number;
  /** New rows of the log, and rows whose fate has changed. */
  infrared?: InfraredByte[];
  /** Bytes that have wholly arrived for the physical kit. */
  relayed?: Uint8Array;
}

/** What the worker calls on the main thread. */
export interface BenchListener {
  hear(news: BenchNews): void;
}
