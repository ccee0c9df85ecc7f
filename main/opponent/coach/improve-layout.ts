import type { Improvement, LayoutRating } from '../../../common/api/views/coach';
import type { Level } from '../../../common/players';
import { ok, type Refusal, type Result } from '../../../common/result';
import { sameFleet, type Fleet } from '../../../common/ships';
import { randomBelow, seededRandom, type Random } from '../../engine/random';
import type { RatingRequest } from '../opponent';
import { hidingPlaces } from './hiding-places';
import { rateLayout } from './rate-layout';
import { Series } from './series';
import { SimulatedPlayer } from './simulated-player';

/** Only the quickest levels are played against: one move seldom makes a slower level the quickest. */
const LEVELS_FOLLOWED = 3;
/** A larger fleet has this many of its ships tried, chosen at random. */
const MOST_SHIPS_TRIED = 5;
/** For each level, shared among the ships that may move. */
const SCOUTING_GAMES = 50;
/** How many moves are still in the running in each round, and the games that each has had by its end. */
const ROUNDS = [
  { moves: 6, games: 8 },
  { moves: 3, games: 22 },
];
const MOVES_PER_SHIP = 3;
/** The best moves are given a full rating, until one gains this many shots or this many have failed. */
const LEAST_GAIN = 1;
const MOVES_RATED = 2;

interface Move {
  ship: number;
  fleet: Fleet;
}

interface Search extends RatingRequest {
  /** The levels to outlast, each with the shots that it needs now. */
  levels: { level: Level; shots: number }[];
  random: Random;
}

const ignoreProgress = (): void => undefined;

const quickestLevels = ({ byLevel }: LayoutRating): Search['levels'] =>
  Object.entries(byLevel)
    .map(([level, shots]) => ({ level: level as Level, shots }))
    .sort((a, b) => a.shots - b.shots)
    .slice(0, LEVELS_FOLLOWED);

/** One ship's most promising moves, each with a rough forecast of the rating after it. */
function promisingMoves(search: Search, ship: number, games: number): (Move & { shots: number })[] {
  const { rules, fleet, habits, levels, random } = search;
  const forecasts = levels.map(({ level, shots }) => {
    const player = new SimulatedPlayer(level, random, habits);
    const places = hidingPlaces(rules, fleet, ship, player, games);
    const present = places.find(({ position }) => sameFleet([position], [fleet[ship]!]))!;
    return places
      .filter((place) => place !== present)
      .map((place) => ({ ...place, shots: shots + place.shots - present.shots }));
  });
  return forecasts[0]!
    .map(({ position }, place) => ({
      ship,
      fleet: fleet.with(ship, position),
      shots: Math.min(...forecasts.map((places) => places[place]!.shots)),
    }))
    .sort((a, b) => b.shots - a.shots)
    .slice(0, MOVES_PER_SHIP);
}

/** Plays whole games after each move, dropping the worse moves round by round. Best first. */
function playOff({ rules, habits, levels, random }: Search, moves: Move[]): Move[] {
  let running = moves.map((move) => ({
    move,
    all: levels.map(({ level }) => new Series(rules, () => move.fleet, level, random, habits)),
    shots: 0,
  }));
  for (const round of ROUNDS) {
    running = running.slice(0, round.moves);
    for (const each of running) {
      each.shots = Math.min(...each.all.map((series) => series.playUpTo(round.games).result.mean));
    }
    running.sort((a, b) => b.shots - a.shots);
  }
  return running.map(({ move }) => move);
}

/**
 * Moves one ship that is not `locked` so as to raise the layout's rating. Null if no such move is
 * found. The search is random, so that different seeds lead to different layouts.
 */
export function improveLayout(
  request: RatingRequest,
  locked: number[],
  seed: number,
): Result<Improvement | null, Refusal> {
  const before = rateLayout(request, ignoreProgress);
  if (!before.ok) return before;
  const search = { ...request, levels: quickestLevels(before.value), random: seededRandom(seed) };
  const movable = [...request.fleet.keys()].filter((ship) => !locked.includes(ship));
  while (movable.length > MOST_SHIPS_TRIED)
    movable.splice(randomBelow(search.random, movable.length), 1);
  const promising = movable
    .flatMap((ship) => promisingMoves(search, ship, Math.ceil(SCOUTING_GAMES / movable.length)))
    .sort((a, b) => b.shots - a.shots);

  for (const { ship, fleet } of playOff(search, promising).slice(0, MOVES_RATED)) {
    const after = rateLayout({ ...request, fleet }, ignoreProgress);
    if (!after.ok) return after;
    if (after.value.shots >= before.value.shots + LEAST_GAIN) {
      return ok({ ship, fleet, before: before.value.shots, after: after.value.shots });
    }
  }
  return ok(null);
}
