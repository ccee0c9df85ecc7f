// The two top levels against players who do not place at random, or whom they have met before.
import { cellName } from '../../common/cells';
import { habitsFrom } from '../../common/habits';
import { LEVEL_NAMES } from '../../common/players';
import { PRESETS, type Rules } from '../../common/rules';
import type { Fleet } from '../../common/ships';
import { deriveSeed, seededRandom, type Random } from '../../main/engine/random';
import { randomFleet } from '../../main/engine/random-fleet';
import { meanOf, sum, type Mean } from '../../main/opponent/coach/statistics';
import { ANNOUNCED as rules } from '../../main/opponent/testing/rule-sets';
import { valueOf } from '../../main/testing/value-of';
import type { Strategy } from './baselines';
import { worstOfAll } from './every-layout';
import {
  ADMIRALS,
  asLevel,
  asRated,
  BENCH_SEED,
  shotsToSink,
  STREAMS,
  trials,
  type Admiral,
} from './games';
import { alongEdges, HIDING_HABITS, type Hider, type HidingHabit } from './hiding-habits';
import { playMeasured } from './luck';
import { fitLuck, withoutLuck } from './measure';
import { describeMean, printHeading, printRow } from './table';
import { worstLayout } from './worst-layout';

const SIZES = {
  short: { games: { admiral: 40, 'fleet-admiral': 150 }, pilot: 600, searches: 1, rounds: 15 },
  long: { games: { admiral: 150, 'fleet-admiral': 600 }, pilot: 1500, searches: 2, rounds: 60 },
};
type Sizes = (typeof SIZES)['short'];

const COLUMNS = [...ADMIRALS.map((level) => LEVEL_NAMES[level]), 'Target'];

/** Each level's mean, and whether the Fleet Admiral's is within `most`. */
function printMeans(label: string, measure: (level: Admiral) => Mean, most?: number): void {
  const means = ADMIRALS.map(measure);
  const isMet = (target: number): boolean => means.slice(-1).every(({ mean }) => mean <= target);
  const verdict = most === undefined ? '' : `at most ${most}: ${isMet(most) ? 'met' : 'MISSED'}`;
  printRow(label, [...means.map(describeMean), verdict]);
}

const describeFleet = (fleet: Fleet): string =>
  fleet.map((ship) => `${cellName(ship)} ${ship.orientation}`).join(', ');

const atRandom: HidingHabit = (board, random) => () => valueOf(randomFleet(board, random));

const alwaysTheSame: HidingHabit = (board, random) => {
  const fleet = valueOf(randomFleet(board, random));
  return () => fleet;
};

/** The level as it plays someone whose last `games` fleets it has seen. */
function afterMeeting(level: Admiral, hide: Hider, games: number): Strategy {
  const played = Array.from({ length: games }, () => ({ fleet: hide(), shots: [] }));
  return asLevel(level, habitsFrom(rules, played));
}

/** Each game is against a new player with this habit, after `seen` games with them. */
const againstHabit = (level: Admiral, habit: HidingHabit, seen: number, games: number): Mean =>
  meanOf(
    trials(STREAMS.habits, games, (random) => {
      const hide = habit(rules, random);
      const strategy = afterMeeting(level, hide, seen);
      return shotsToSink(rules, hide(), strategy, random);
    }),
  );

/** The fleet is uniform whatever came before it, so luck can be taken out. */
const againstRandom = (level: Admiral, seen: number, games: number, luckWorth: number[]): Mean =>
  meanOf(
    trials(STREAMS.uniform, games, (random) => {
      const hide = atRandom(rules, random);
      const fleet = hide();
      const strategy = afterMeeting(level, hide, seen);
      const game = playMeasured(rules, fleet, (evidence) => strategy(evidence, random));
      return withoutLuck(game, luckWorth);
    }),
  );

const againstFleet = (level: Admiral, on: Rules, fleet: Fleet, games: number): Mean =>
  meanOf(trials(STREAMS.fresh, games, (random) => shotsToSink(on, fleet, asLevel(level), random)));

const searchRandom = (search: number): Random =>
  seededRandom(deriveSeed(BENCH_SEED, STREAMS.search, search));

/** Of several searches, the layout that lasts longest on fresh seeds. */
function againstSearch(level: Admiral, { games, searches, rounds }: Sizes): Mean {
  const means = Array.from({ length: searches }, (_, search) => {
    const fleet = worstLayout(
      { rules, strategy: asRated(level), random: searchRandom(search) },
      rounds,
    );
    const mean = againstFleet(level, rules, fleet, games[level]);
    console.log(`  ${LEVEL_NAMES[level]}, ${describeFleet(fleet)}: ${describeMean(mean)}`);
    return mean;
  });
  return means.reduce((worst, each) => (each.mean > worst.mean ? each : worst));
}

function averageOf(means: Mean[]): Mean {
  return {
    mean: sum(means.map(({ mean }) => mean)) / means.length,
    standardError: Math.hypot(...means.map(({ standardError }) => standardError)) / means.length,
    count: sum(means.map(({ count }) => count)),
  };
}

function printHabits({ games }: Sizes): void {
  const means: Record<Admiral, Mean[]> = { admiral: [], 'fleet-admiral': [] };
  for (const [label, habit] of Object.entries(HIDING_HABITS)) {
    printMeans(`  ${label}`, (level) => {
      const mean = againstHabit(level, habit, 8, games[level] / 2);
      means[level].push(mean);
      return mean;
    });
  }
  printMeans('Those habits, after 8 games', (level) => averageOf(means[level]), 40);
}

export function benchPeople(long: boolean): void {
  const sizes = long ? SIZES.long : SIZES.short;
  const { games } = sizes;
  const luckWorth = fitLuck(rules, sizes.pilot);
  printHeading('Against people, in Classic: mean shots ± standard error (games)', COLUMNS);
  printMeans(
    'Random fleets *',
    (level) => againstRandom(level, 0, 2 * games[level], luckWorth),
    45,
  );
  printMeans('Along the edges', (level) => againstHabit(level, alongEdges, 0, games[level]), 40);
  printMeans('The worst layout found', (level) => againstSearch(level, sizes), 54);
  printMeans(
    'A layout seen twice',
    (level) => againstHabit(level, alwaysTheSame, 2, games[level]),
    20,
  );
  printHabits(sizes);
  printMeans(
    'Random fleets, after 50 games *',
    (level) => againstRandom(level, 50, games[level], luckWorth),
    45.3,
  );
  if (!long) return;
  printMeans("Funkit's worst layout", (level) => {
    const fleet = worstOfAll(PRESETS.funkit, asLevel(level), searchRandom(0));
    console.log(`  ${LEVEL_NAMES[level]}, ${describeFleet(fleet)}`);
    return againstFleet(level, PRESETS.funkit, fleet, games[level]);
  });
}
