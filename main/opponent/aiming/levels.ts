import { NO_HABITS } from '../../../common/habits';
import type { Level } from '../../../common/players';
import { pick, type Random } from '../../engine/random';
import { Budget } from '../counting/budget';
import { estimateOdds, hitChances, type OddsEstimate } from '../counting/estimate';
import { unshotCells, type Evidence } from '../counting/evidence';
import { admiralShots } from './admiral';
import { cadetVolley } from './cadet';
import { fleetAdmiralOdds } from './fleet-admiral';
import { leadsFrom } from './leads';
import { cellsNearBest } from './near-best';
import { bestScored } from './scoring';
import { volleyInOrder, wholeVolley } from './volley';

/** Set so that a move on a slow machine stays well under a tenth of a second. */
const MOVE_STEPS = 4_000_000;

/** A hit is followed up while a cell beside it has this chance of being on the same ship. */
const WORTH_CHASING = 0.15;
const LIEUTENANT_CHASE_SHARE = 0.5;
/** Low enough to be a guess, but never a cell where a ship is all but ruled out. */
const LIEUTENANT_HUNT_SHARE = 0.05;
const CAPTAIN_SHARE = 0.7;

/** Hunts at random wherever a ship could be, and then works along it. */
function lieutenantShots(estimate: OddsEstimate): number[] {
  const { evidence, struckChances } = estimate;
  const leads = evidence.hits.flatMap((hit) => leadsFrom(evidence, hit)).map(({ cell }) => cell);
  const chases = struckChances.map((chance, cell) => (leads.includes(cell) ? chance : 0));
  return Math.max(...chases) >= WORTH_CHASING
    ? cellsNearBest(chases, LIEUTENANT_CHASE_SHARE)
    : cellsNearBest(hitChances(estimate), LIEUTENANT_HUNT_SHARE);
}

/** Takes one of the likelier cells, with no plan beyond it. */
const captainShots = (estimate: OddsEstimate): number[] =>
  cellsNearBest(hitChances(estimate), CAPTAIN_SHARE);

/** Every single shot that the Admiral might make. Undefined if no layout fits. */
export function admiralChoices(evidence: Evidence): number[] | undefined {
  const budget = new Budget(MOVE_STEPS);
  const estimate = estimateOdds(evidence, budget);
  return estimate && admiralShots(estimate, budget);
}

/**
 * A turn's cells, by `cellIndex`: as many as are `wanted`, or all that are left. Undefined if no
 * layout fits.
 */
export function volleyOf(
  level: Level,
  evidence: Evidence,
  wanted: number,
  random: Random,
  habits = NO_HABITS,
  budget = new Budget(MOVE_STEPS),
): number[] | undefined {
  const count = Math.min(wanted, unshotCells(evidence).length);
  if (level === 'cadet') return cadetVolley(evidence, count, random);
  const estimate =
    level === 'fleet-admiral'
      ? fleetAdmiralOdds(evidence, budget, random, habits)
      : estimateOdds(evidence, budget);
  if (!estimate) return undefined;
  switch (level) {
    case 'lieutenant':
      return volleyInOrder(estimate, count, lieutenantShots, random);
    case 'captain':
      return volleyInOrder(estimate, count, captainShots, random);
    case 'admiral':
      if (count === 1) return [pick(random, admiralShots(estimate, budget))];
      return wholeVolley(estimate, count, bestScored, random);
    case 'fleet-admiral':
      return wholeVolley(estimate, count, bestScored, random);
  }
}
