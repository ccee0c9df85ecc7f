// Going back in the virtual kits' time, and playing a script on them.
import type { BenchSlot } from './kits';

export const SCRIPT_SPEEDS = ['slow', 'normal', 'flat-out'] as const;
export type ScriptSpeed = (typeof SCRIPT_SPEEDS)[number];

/** Lines count from 1. A picture is seven rows of `#`, `o` and `.`, north first. */
export type ScriptProgress =
  | { state: 'playing'; line: number }
  | { state: 'finished' }
  | { state: 'mismatch'; line: number; slot: BenchSlot; expected: string[]; seen: string[] };

/** Times are emulated milliseconds since the bench started. */
export interface Timeline {
  earliestMs: number;
  nowMs: number;
  latestMs: number;
  /** In the past, the ids of the infrared bytes whose fate was still open. */
  waitingBytes: number[];
  /** Null unless a script began this run, and nobody has taken over from it. */
  script: ScriptProgress | null;
}

export const EMPTY_TIMELINE: Timeline = {
  earliestMs: 0,
  nowMs: 0,
  latestMs: 0,
  waitingBytes: [],
  script: null,
};

/** Static variables may share a name, so a global is known by its address. */
export type VariableName = { name: string } & ({ address: number } | { function: string | null });

export interface VariableChange {
  atMs: number;
  from: string;
  to: string;
}

/** The kits are served to gdb, kit A on `port` and kit B on the next. */
export interface GdbState {
  port: number;
  attached: BenchSlot[];
  /** A gdb has stopped them. */
  isHolding: boolean;
}
