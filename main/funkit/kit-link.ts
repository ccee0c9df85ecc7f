import type { Cell } from '../../common/cells';
import type { KitKey, LedFrame } from '../../common/kits';
import type { KitSignal } from '../../common/live/signals';
import type { Mirrored } from '../../common/mirror';
import type { Refusal, Result } from '../../common/result';
import type { Fleet, PartialFleet } from '../../common/ships';
import type { Speaker } from './ports/serial-numbers';

export const KIT_PHASES = [
  'placing',
  'ready',
  'aiming',
  'firing',
  'waiting',
  'won',
  'lost',
  'abandoned',
] as const;
export type KitPhase = (typeof KIT_PHASES)[number];

/** Who, as the kit sees it. */
export type Party = 'me' | 'them';
export type KitOpponent = 'ir' | 'app';

export interface KitMove {
  by: Party;
  cell: Cell;
  hit: boolean;
}

/** A kit's game as it last reported it, whole and checked against itself. */
export interface KitGame {
  /** Changes with each new game, and starts again when the kit is reset. */
  number: number;
  phase: KitPhase;
  opponent: KitOpponent;
  first: Party | null;
  fleet: PartialFleet;
  /** The answered shots of both sides, in order. */
  moves: KitMove[];
  /** The kit's own shot that awaits its answer, in the phase `firing`. */
  pending: Cell | null;
}

/** Moves are numbered from 1, across both sides. See docs/reference/protocols.md. */
export type KitCommand =
  | { type: 'press' | 'down' | 'up'; key: KitKey }
  | { type: 'new' | 'opponent'; opponent: KitOpponent }
  | { type: 'fleet'; fleet: Fleet }
  | { type: 'start'; first: Party }
  | { type: 'fire'; move: number; cell: Cell }
  | { type: 'answer'; move: number; hit: boolean }
  | { type: 'restore'; move: number; cell: Cell; hit: boolean }
  | { type: 'end'; won: boolean }
  | { type: 'bootloader' };

export type LinkStatus =
  | { state: 'connecting' }
  /** `firmware` is our game's version, or null for a spliced program. */
  | { state: 'connected'; firmware: string | null }
  /** Unplugged, reset, silent, faulty or not to be opened. The link keeps trying, at a calm pace. */
  | { state: 'down'; problem: Refusal };

/** One kit, known by its serial number. It outlives the ports that the kit comes and goes on. */
export interface KitLink {
  readonly serialNumber: string;
  readonly path: string;
  readonly virtual: boolean;
  readonly status: LinkStatus;
  /** By its serial number, or else by its last greeting. */
  readonly speaker: Speaker | undefined;
  /** Null unless it is connected and runs our game. */
  readonly game: KitGame | null;
  /** Null unless it is connected and runs a spliced program. */
  readonly mirrored: Mirrored | null;
  /** Settles when the attempt to connect that is under way, if any, has succeeded or failed. */
  reached(): Promise<Result<void, Refusal>>;
  /**
   * Commands go one at a time. When one settles, `game` already shows its effect. A spliced program
   * takes only keys.
   */
  send(command: KitCommand): Promise<Result<void, Refusal>>;
  /** Hands a spliced program a byte, as if it had arrived by infrared. */
  sendInfrared(byte: number): void;
  /** Resets a board that runs a spliced program, and settles once it has left the bus to do so. */
  restartProgram(): Promise<void>;
  /** Settles once the kit has left the bus for its bootloader. */
  enterBootloader(): Promise<Result<void, Refusal>>;
}

export interface LinkListener {
  /** A link has appeared, or its status, game or program has changed. */
  changed(link: KitLink): void;
  frame(link: KitLink, frame: LedFrame): void;
  /** What a spliced program does. */
  signal(link: KitLink, signal: KitSignal): void;
}
