import type { Cell } from './cells';
import { shipName, type Rules } from './rules';

export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];

/** One of something for each side. */
export type Pair<T> = [T, T];

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

export const bySide = <T>(make: (side: Side) => T): Pair<T> => [make(0), make(1)];

/** `sunk` is given only where the rules announce sinkings; `ship` indexes `Rules.shipLengths`. */
export type Answer = { result: 'miss' | 'hit' } | { result: 'sunk'; ship: number };

export type Shot = { cell: Cell } & Answer;

/** A shot, and who fired it. */
export type Move = Shot & { side: Side };

export interface Outcome {
  winner: Side;
  by: 'sinking' | 'resignation';
}

export const isHit = (answer: Answer): boolean => answer.result !== 'miss';

export const countHits = (shots: Answer[]): number => shots.filter(isHit).length;

/** `miss`, `hit`, `sunk Cruiser` */
export const describeAnswer = (rules: Rules, answer: Answer): string =>
  answer.result === 'sunk' ? `sunk ${shipName(rules, answer.ship)}` : answer.result;

export const shotsBy = (moves: Move[], side: Side): Shot[] =>
  moves.filter((move) => move.side === side);
