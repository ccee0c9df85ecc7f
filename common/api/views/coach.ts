import type { Cell } from '../../cells';
import { LEVELS, type Level } from '../../players';
import type { Fleet } from '../../ships';

export interface Odds {
  /** The chance of a ship in each cell, by `cellIndex`: 1 on hits, 0 on misses. */
  chances: number[];
  /** False where counting every layout would take too long, and the chances are an estimate. */
  exact: boolean;
}

export interface Advice extends Odds {
  /** What the Admiral would call this turn. */
  shots: Cell[];
}

// Reviews

export const GRADES = ['best', 'good', 'small-mistake', 'big-mistake'] as const;
export type Grade = (typeof GRADES)[number];

export const isMistake = (grade: Grade): boolean =>
  grade === 'small-mistake' || grade === 'big-mistake';

/** Why a shot was a mistake. */
export type Reason =
  /** No ship afloat could lie on the cell. */
  | { kind: 'no-room' }
  /** A ship would fit by itself, but no layout of the whole fleet has one there. */
  | { kind: 'ruled-out' }
  /** The shot was beside a line of hits, and the likeliest cell was at one end of that line. */
  | { kind: 'off-line'; from: Cell; to: Cell }
  /** The ship on `hit` was certainly afloat, and the shot could not have been on that ship. */
  | { kind: 'left-wounded'; hit: Cell }
  /**
   * Ships could lie across the likeliest cell in many more ways. `longest` is the longest ship that
   * could lie on the shot's cell, and is given only if a longer one fitted on the likeliest.
   */
  | { kind: 'larger-gap'; longest?: number };

export interface ShotReview {
  /** The odds that the shooter faced, before this shot's turn. */
  odds: Odds;
  /** This shot's chance of a hit. */
  chance: number;
  /** The likeliest cell that the rest of the turn left open, and its chance. */
  best: Cell;
  bestChance: number;
  grade: Grade;
  /** Only for a mistake, and only where one is sure to be true. */
  reason?: Reason;
}

/** How well a game's shots were chosen, whatever their luck. */
export interface Skill {
  /** From 0 to 1: a shot's chance of a hit as a share of the Admiral's, on average. */
  score: number;
  /** What the computer's levels score under the same rules, weakest first. */
  scale: { level: Level; score: number }[];
}

/** The level whose score is nearest. */
export const levelOf = ({ score, scale }: Skill): Level =>
  scale.reduce((nearest, each) =>
    Math.abs(each.score - score) < Math.abs(nearest.score - score) ? each : nearest,
  ).level;

// Layouts

export interface LayoutRating {
  /** The mean shots that each level that was tried needs to sink the layout. */
  byLevel: Partial<Record<Level, number>>;
  /** The fewest of those. */
  shots: number;
  /** The same for a fleet that is placed at random in every game. */
  randomShots: number;
  /** The ship that the quickest level most often hits first, and in what share of its games. */
  foundFirst: { ship: number; share: number };
}

/** The level that sinks the layout soonest. */
export const quickestLevel = ({ byLevel, shots }: LayoutRating): Level | undefined =>
  LEVELS.find((level) => byLevel[level] === shots);

/** A fleet with one ship moved, and its rating in shots before and after. */
export interface Improvement {
  fleet: Fleet;
  ship: number;
  before: number;
  after: number;
}
