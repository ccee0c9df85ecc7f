import type { KitNotice, KitStatus } from '../../debugging';
import type { InfraredByte } from '../../infrared';
import type { BenchSlot } from '../../kits';
import type { ScriptSpeed, Timeline } from '../../timeline';
import type { FileData } from '../files';

export interface ProgramView {
  name: string;
  /** In milliseconds since 1970. */
  builtAt: number;
  /** The file that is watched for new builds, if any. */
  path: string | null;
  /** The last name of the folder that it was built in, if known. */
  folder: string | null;
  /** A source file that has been saved since the build. */
  newerSource: string | null;
  /** Why that file, as it is now, is not what runs. */
  problem: string | null;
  /** It came as ELF, which names functions and variables. */
  hasSymbols: boolean;
}

export interface VirtualKitView {
  slot: BenchSlot;
  /** Null for the bundled firmware. */
  program: ProgramView | null;
  notices: KitNotice[];
  /** Null until the kit has started, and while it is secret. */
  status: KitStatus | null;
}

export interface SourceExcerpt {
  firstLine: number;
  lines: string[];
  /** The file has been written since the program was built. */
  isNewer: boolean;
}

export interface ScriptView {
  /** Null until one is opened, or made from the keys. */
  current: {
    file: FileData;
    text: string;
    /** The shell command that plays the file as a test. */
    command: string;
    /** Why a replay may end otherwise. */
    caveat: string | null;
  } | null;
  /** The keys of the run that a build or a restart ended are still to be had. */
  hasEarlierKeys: boolean;
  playsAfterBuild: boolean;
  speed: ScriptSpeed;
}

export interface ConsoleLine {
  id: number;
  from: BenchSlot;
  text: string;
  /** When its latest character was printed. */
  atMs: number;
}

/** A row replaces any earlier one with its id. */
export interface LogUpdate<Row> {
  rows: Row[];
  /** All earlier rows are gone. */
  restarts: boolean;
}

export interface BenchOutput {
  infrared: InfraredByte[];
  console: ConsoleLine[];
  /** The pitch of each piezo that is sounding, in hertz. */
  tones: Partial<Record<BenchSlot, number>>;
  timeline: Timeline;
  script: ScriptView;
}

export const BENCH_LOGS = ['infrared', 'console'] as const;

/** The window shows this many of a log's latest rows, and a saved log has this many. */
export const SHOWN_LOG_ROWS = 500;
export const KEPT_LOG_ROWS = 20_000;
