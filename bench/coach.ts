// What Improve gains, whether a rating holds up, and how often a review can give a reason.
import { isMistake, levelOf } from '../common/api/views/coach';
import { LEVEL_NAMES, LEVELS, type Level } from '../common/players';
import { PRESETS } from '../common/rules';
import { fleetKey, shipKey, type Fleet } from '../common/ships';
import { deriveSeed, randomBelow, type Random } from '../main/engine/random';
import { randomFleet } from '../main/engine/random-fleet';
import { improveLayout } from '../main/opponent/coach/improve-layout';
import { review } from '../main/opponent/coach/review';
import { Series } from '../main/opponent/coach/series';
import { skill } from '../main/opponent/coach/skill';
import { meanOf } from '../main/opponent/coach/statistics';
import { playGame, range } from '../main/opponent/testing/games';
import { valueOf } from '../main/testing/value-of';
import { BENCH_SEED, STREAMS, trials } from './opponent/games';
import { describeMean } from './opponent/table';
import { printFigure } from './report';

const rules = PRESETS.classic;
const FRESH_GAMES = 100;
const TARGET = { gain: 4, seconds: 10 };
const REPEATED_PRESSES = 3;

/** The rating's own definition, on games that neither the rating nor the search has played. */
const freshRating = (fleet: Fleet, random: Random): number =>
  Math.min(
    ...LEVELS.map(
      (level) => new Series(rules, () => fleet, level, random).playUpTo(FRESH_GAMES).result.mean,
    ),
  );

const improve = (fleet: Fleet, random: Random): ReturnType<typeof improveLayout> =>
  improveLayout({ rules, fleet }, [], randomBelow(random, 2 ** 32));

function benchOnePress(fleets: number): void {
  const runs = trials(STREAMS.coach, fleets, (random) => {
    const fleet = valueOf(randomFleet(rules, random));
    const start = process.cpuUsage();
    const move = valueOf(improve(fleet, random));
    const { user, system } = process.cpuUsage(start);
    const before = freshRating(fleet, random);
    const after = move ? freshRating(move.fleet, random) : before;
    return {
      seconds: (user + system) / 1e6,
      gain: after - before,
      shown: move && move.after - after,
    };
  });
  const gain = meanOf(runs.map((run) => run.gain));
  const longest = Math.max(...runs.map(({ seconds }) => seconds));
  printFigure(
    'Shots gained by one press, on fresh seeds',
    describeMean(gain),
    `at least ${TARGET.gain}`,
    gain.mean >= TARGET.gain,
  );
  printFigure(
    '  the longest press, in processor time',
    `${longest.toFixed(1)} s`,
    `within ${TARGET.seconds} s`,
    longest <= TARGET.seconds,
  );
  printFigure(
    '  the rating shown, less the fresh one',
    describeMean(meanOf(runs.flatMap(({ shown }) => shown ?? []))),
  );
}

/** The hardest case for variety: everyone starts from the same fleet. */
function benchVariety(players: number): void {
  const [start = []] = trials(STREAMS.coach, 1, (random) => valueOf(randomFleet(rules, random)));
  const fleets = trials(STREAMS.search, players, (random) =>
    range(REPEATED_PRESSES).reduce(
      (fleet) => valueOf(improve(fleet, random))?.fleet ?? fleet,
      start,
    ),
  );
  const distinct = (keys: string[]): string => `${new Set(keys).size} of ${players}`;
  printFigure(
    `Different layouts after ${REPEATED_PRESSES} presses on one`,
    distinct(fleets.map(fleetKey)),
  );
  printFigure(
    '  different places for the Destroyer',
    distinct(fleets.flatMap((fleet) => fleet.slice(-1).map(shipKey))),
  );
}

function benchReviews(level: Level, games: number): void {
  const played = range(games).map((game) => ({
    rules,
    shots: playGame(rules, level, deriveSeed(BENCH_SEED, STREAMS.coach, game)),
  }));
  const named = played
    .map((game) => valueOf(skill(game)))
    .filter((each) => each && levelOf(each) === level);
  const mistakes = played
    .flatMap((game) => valueOf(review(game, () => undefined)))
    .filter(({ grade }) => isMistake(grade));
  printFigure(`The ${LEVEL_NAMES[level]}'s games judged as its own`, `${named.length} of ${games}`);
  printFigure(
    '  mistakes given a reason',
    `${mistakes.filter(({ reason }) => reason).length} of ${mistakes.length}`,
  );
}

export function benchCoach(long: boolean): void {
  console.log('\nThe coach, in Classic.');
  benchOnePress(long ? 24 : 8);
  benchVariety(long ? 8 : 3);
  for (const level of LEVELS.slice(0, -1)) benchReviews(level, long ? 20 : 5);
}
