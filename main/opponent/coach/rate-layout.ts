import type { LayoutRating } from '../../../common/api/views/coach';
import { LEVELS, type Level } from '../../../common/players';
import { ok, type Refusal, type Result } from '../../../common/result';
import { sameBoardAndShips, type Rules } from '../../../common/rules';
import type { Fleet } from '../../../common/ships';
import { checkFleet } from '../../engine/game';
import { seededRandom } from '../../engine/random';
import { checkRules, randomFleet } from '../../engine/random-fleet';
import { memoizeLast } from '../counting/memoize-last';
import type { RatingRequest } from '../opponent';
import measured from './random-shots.json';
import { Series } from './series';
import { maxBy } from './statistics';

/** The games played by the end of each round. A level that is clearly not the quickest drops out. */
const ROUNDS = [8, 40, 80, 120];
const ROUNDS_FOR_EVERY_LEVEL = 2;
const CLEARLY_IN_STANDARD_ERRORS = 3;
const RANDOM_GAMES = 150;

/** Written by scripts/opponent/write-random-shots.ts, and far more precise than a rating can be. */
const measuredFor = (rules: Rules): Record<Level, number> | undefined =>
  measured.find(
    (each) =>
      sameBoardAndShips({ ...rules, ...each.rules }, rules) &&
      each.rules.announceSunk === rules.announceSunk &&
      rules.shipsMayTouch,
  )?.shots;

/** The mean shots that a level needs against random fleets. The rules must have been checked. */
const randomShotsFor = memoizeLast((rules: Rules, level: Level): number => {
  const known = measuredFor(rules);
  if (known) return known[level];
  const random = seededRandom(0);
  function nextFleet(): Fleet {
    const fleet = randomFleet(rules, random);
    if (!fleet.ok) throw new Error(fleet.error.message);
    return fleet.value;
  }
  return new Series(rules, nextFleet, level, random).playUpTo(RANDOM_GAMES).result.mean;
});

const quickestOf = (all: Series[]): Series => maxBy(all, ({ result }) => -result.mean);

function ratingFrom(
  { rules, fleet, level = 'admiral' }: RatingRequest,
  all: Series[],
): LayoutRating {
  const { result, firstFound } = quickestOf(all);
  const shares = fleet.map((_, ship) => ({
    ship,
    share: firstFound.filter((found) => found === ship).length / firstFound.length,
  }));
  return {
    byLevel: Object.fromEntries(all.map((series) => [series.level, series.result.mean])),
    shots: result.mean,
    randomShots: randomShotsFor(rules, level),
    foundFirst: maxBy(shares, ({ share }) => share),
  };
}

/** Improve and Undo ask for the same ratings again. These last only as long as the thread. */
const known = new Map<string, LayoutRating>();

/** Plays games against a layout. The seed is fixed, so that a layout's rating never varies. */
export function rateLayout(
  request: RatingRequest,
  onProgress: (soFar: LayoutRating) => void,
): Result<LayoutRating, Refusal> {
  const { rules, fleet, level, habits } = request;
  const key = JSON.stringify([rules, fleet, level, habits]);
  if (known.has(key)) return ok(known.get(key)!);
  for (const check of [checkFleet(rules, fleet), checkRules(rules)]) if (!check.ok) return check;

  const all = (level ? [level] : LEVELS).map(
    (each) => new Series(rules, () => fleet, each, seededRandom(0), habits),
  );
  const mayBeQuickest = ({ result }: Series): boolean => {
    const quickest = quickestOf(all).result;
    const error = Math.hypot(result.standardError, quickest.standardError);
    return result.mean - quickest.mean <= CLEARLY_IN_STANDARD_ERRORS * error;
  };
  for (const [round, games] of ROUNDS.entries()) {
    const playing = round < ROUNDS_FOR_EVERY_LEVEL ? all : all.filter(mayBeQuickest);
    for (const series of playing) series.playUpTo(games);
    onProgress(ratingFrom(request, all));
  }
  const rating = ratingFrom(request, all);
  known.set(key, rating);
  return ok(rating);
}
