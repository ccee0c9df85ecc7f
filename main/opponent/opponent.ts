import type { Cell } from '../../common/cells';
import type {
  Advice,
  Improvement,
  LayoutRating,
  ShotReview,
  Skill,
} from '../../common/api/views/coach';
import type { Habits } from '../../common/habits';
import type { Level } from '../../common/players';
import type { Refusal, Result } from '../../common/result';
import type { Rules } from '../../common/rules';
import type { Fleet } from '../../common/ships';
import type { Shot } from '../../common/shots';

/** All that a shooter knows: the rules, and its own shots with their answers. */
export interface Position {
  rules: Rules;
  shots: Shot[];
}

export interface Turn extends Position {
  /** How many shots to call before any is answered. One, unless given. */
  count?: number;
}

export interface PlayedTurns extends Position {
  /** How many of the shots each turn had, in order. One each, unless given. */
  counts?: number[];
}

/** A layout, and who is to sink it. */
export interface RatingRequest {
  rules: Rules;
  fleet: Fleet;
  /** Without this, every level is tried, and the quickest gives the rating. */
  level?: Level;
  /** What the Fleet Admiral knows of the player. Without this, it meets a stranger. */
  habits?: Habits;
}

export type AsyncResult<T> = Promise<Result<T, Refusal>>;

/** The computer's work, off the main thread. Aborting a signal stops it and rejects its promise. */
export interface Opponent {
  /** A turn's cells, in the order to call them. Only the Fleet Admiral uses `habits`. */
  chooseVolley(
    turn: Turn,
    level: Level,
    seed: number,
    signal: AbortSignal,
    habits?: Habits,
  ): AsyncResult<Cell[]>;
  hideFleet(
    rules: Rules,
    level: Level,
    seed: number,
    signal: AbortSignal,
    habits?: Habits,
  ): AsyncResult<Fleet>;
  advise(turn: Turn, seed: number, signal: AbortSignal): AsyncResult<Advice>;
  /** One review for each of the position's shots. `onProgress` is given each as it is made. */
  review(
    position: PlayedTurns,
    onProgress: (shot: ShotReview) => void,
    signal: AbortSignal,
  ): AsyncResult<ShotReview[]>;
  /** Judges `cell` as if it had been fired in place of shot number `shot`, counted from 0. */
  reviewInstead(
    position: PlayedTurns,
    shot: number,
    cell: Cell,
    signal: AbortSignal,
  ): AsyncResult<ShotReview>;
  /** Null where there are too few shots to judge. */
  skill(position: PlayedTurns, signal: AbortSignal): AsyncResult<Skill | null>;
  rateLayout(
    request: RatingRequest,
    onProgress: (soFar: LayoutRating) => void,
    signal: AbortSignal,
  ): AsyncResult<LayoutRating>;
  /** Moves one ship that is not `locked` to a better place. Null if none is found. */
  improveLayout(
    request: RatingRequest,
    locked: number[],
    seed: number,
    signal: AbortSignal,
  ): AsyncResult<Improvement | null>;
  close(): Promise<void>;
}
