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
import type { Program } from '../program/program';
import type { Recording } from './recorder';

export type Programs = Partial<Record<BenchSlot, Program>>;

/** These outlast a load, and a worker that is started again. */
export interface BenchSettings {
  paused: boolean;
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
  faults: CLEAN_LINK,
  relay: null,
  tapped: [],
  isolated: false,
};

export interface BenchCommands {
  configure(settings: BenchSettings): void;
  /**
   * Powers kits up together, replacing what was in their slots. Replacing them all restarts time.
   * News carries the load's number, so that a kit's last news is not taken for its successor's.
   */
  load(number: number, programs: Programs): void;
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
  /** The inputs since time began, as a script. Null if a kit has since come or gone alone. */
  finishRecording(): Recording | null;
}

export type SerialState = 'open' | 'held' | 'closed';

/** What has changed about one kit. */
export interface KitNews {
  load: number;
  frame?: LedFrame;
  signals?: KitSignal[];
  status?: KitStatus;
  /** The whole list. */
  notices?: KitNotice[];
  /** What the program has printed, line ends included. It holds no other control but tabs. */
  printed?: string;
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
  /** New rows of the log, and rows whose fate has changed. */
  infrared?: InfraredByte[];
  /** Bytes that have wholly arrived for the physical kit. */
  relayed?: Uint8Array;
}

/** What the worker calls on the main thread. */
export interface BenchListener {
  hear(news: BenchNews): void;
}
