import type { Habits } from '../../common/habits';
import type { Level } from '../../common/players';
import type { Refusal, Result } from '../../common/result';
import type { Rules } from '../../common/rules';
import type { Fleet } from '../../common/ships';
import { deriveSeed, seededRandom, type Random } from '../../main/engine/random';
import { randomFleet } from '../../main/engine/random-fleet';
import { volleyOf } from '../../main/opponent/aiming/levels';
import { SimulatedPlayer } from '../../main/opponent/coach/simulated-player';
import { playOut, type Shooter } from '../../main/opponent/coach/play-out';
import { noEvidence } from '../../main/opponent/counting/evidence';
import { valueOf } from '../../main/testing/value-of';
import type { Strategy } from './baselines';

/** Never used in training or tuning. */
export const BENCH_SEED = 2026;

export const ADMIRALS = ['admiral', 'fleet-admiral'] as const satisfies Level[];
export type Admiral = (typeof ADMIRALS)[number];

/** Trials in different streams are unrelated. */
export const STREAMS = { uniform: 0, pilot: 1, search: 2, fresh: 3, habits: 4, salvo: 5, coach: 6 };

export function expectFit<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('True answers fitted no layout');
  return value;
}

/** The very function that chooses the level's shots in the app. */
export const asLevel =
  (level: Level, habits?: Habits): Strategy =>
  (evidence, random) =>
    expectFit(volleyOf(level, evidence, 1, random, habits)?.[0]);

/** As a layout's rating plays: the Admiral does not look ahead. */
export const asRated =
  (level: Level): Strategy =>
  (evidence, random) =>
    new SimulatedPlayer(level, random).shoot(evidence);

export const withoutLookahead = asRated('admiral');

export interface Series {
  rules: Rules;
  strategy: Strategy;
  games: number;
  stream?: number;
  drawFleet?: (random: Random) => Result<Fleet, Refusal>;
}

/** Gives each trial randomness of its own, so that a longer run begins as a shorter one does. */
export const trials = <T>(stream: number, count: number, run: (random: Random) => T): T[] =>
  Array.from({ length: count }, (_, trial) =>
    run(seededRandom(deriveSeed(BENCH_SEED, stream, trial))),
  );

/** Hands `play` each game's fleet and shooter. */
export function playSeries<T>(series: Series, play: (fleet: Fleet, shoot: Shooter) => T): T[] {
  const { rules, strategy, games, stream = STREAMS.uniform } = series;
  return trials(stream, games, (random) => {
    const fleet = valueOf(series.drawFleet?.(random) ?? randomFleet(rules, random));
    return play(fleet, (evidence) => strategy(evidence, random));
  });
}

export const shotsToSink = (
  rules: Rules,
  fleet: Fleet,
  strategy: Strategy,
  random: Random,
): number => playOut(noEvidence(rules), fleet, (evidence) => strategy(evidence, random));
