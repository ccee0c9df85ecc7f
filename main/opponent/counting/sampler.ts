import { pick, randomBelow, type Random } from '../../engine/random';
import type { Budget } from './budget';
import { Covers, type PlacedShip } from './covers';
import type { Evidence } from './evidence';

/** Redrawing three ships lets five hits in a row change from one ship to two. Crowded hits need four. */
const MOST_SHIPS_REDRAWN = 4;
const STEPS_PER_REDRAW = 50_000;
const STEPS_OF_OVERHEAD = 400;
const WARM_UP_SHARE = 0.1;

/** Draws the ships that are off the board anew. False if the draw clashed or ran out of steps. */
function redraw(covers: Covers, budget: Budget, random: Random): boolean {
  const staying = covers.placed.length;
  let chosen: PlacedShip[] = [];
  let total = 0;
  covers.walk(budget, (permutations) => {
    const layouts = permutations * covers.independentLayouts();
    budget.spend(covers.left.length);
    total += layouts;
    if (random() * total < layouts) chosen = covers.placed.slice(staying);
    return layouts;
  });
  if (budget.exhausted) return false;

  for (const placedShip of chosen) covers.place(placedShip);
  return covers.evidence.groups.every(({ clear }, group) => {
    while (covers.left[group]! > 0) {
      const placement = pick(random, clear);
      if (!covers.fits(placement)) return false;
      covers.placeClear(group, placement);
    }
    return true;
  });
}

/** One step of a Markov chain whose stationary distribution is uniform over the layouts that fit. */
function step(covers: Covers, budget: Budget, random: Random): void {
  const { placed } = covers;
  const redrawn = Math.min(placed.length, 1 + randomBelow(random, MOST_SHIPS_REDRAWN));
  const lifted: PlacedShip[] = [];
  while (lifted.length < redrawn) {
    const ship = randomBelow(random, placed.length);
    [placed[ship], placed[placed.length - 1]] = [placed.at(-1)!, placed[ship]!];
    lifted.push(covers.lift());
  }
  const staying = placed.length;
  if (budget.lend(STEPS_PER_REDRAW, (share) => redraw(covers, share, random))) return;
  while (placed.length > staying) covers.lift();
  for (const placedShip of lifted) covers.place(placedShip);
}

/**
 * Estimates the chance of a ship on each placement, by its id, sampling from the layout `start`.
 */
export function sampleChances(
  evidence: Evidence,
  start: PlacedShip[],
  budget: Budget,
  random: Random,
): Float64Array {
  const covers = new Covers(evidence);
  for (const placedShip of start) covers.place(placedShip);
  const advance = (): void => {
    step(covers, budget, random);
    budget.spend(STEPS_OF_OVERHEAD);
  };

  const afterWarmUp = Math.max(0, budget.left * (1 - WARM_UP_SHARE));
  while (budget.left > afterWarmUp) advance();
  const visits = new Float64Array(evidence.board.placementCount);
  let samples = 0;
  do {
    advance();
    for (const { placement } of covers.placed) visits[placement.id]!++;
    samples++;
  } while (!budget.exhausted);
  return visits.map((count) => count / samples);
}
