import { seededRandom } from '../../engine/random';
import type { Placement } from './board';
import type { Budget } from './budget';
import { Covers } from './covers';
import { UNSHOT, unshotCount, type Evidence } from './evidence';
import { findLayout } from './layouts';
import { sampleChances } from './sampler';
import { StyleTally, type Style } from './styles';
import { zeros } from './zeros';

/**
 * A quick estimate of the odds. Hits are explained exactly, while each ship not yet hit is taken to
 * lie on any of its clear placements, whatever the others do.
 */
export interface OddsEstimate {
  evidence: Evidence;
  /** The chance of a ship on each placement over a hit. */
  struck: { placement: Placement; chance: number }[];
  /** By cell: the chance that a shot there hits a ship that has been hit before. */
  struckChances: number[];
  /** By group: the expected number of ships not yet hit. */
  unhit: number[];
  /** By id: how likely each clear placement is beside the rest of its group. Equal, if absent. */
  weights?: Float64Array;
  /** About the most layouts that can fit, counting ships of a group as alike. */
  layoutBound: number;
}

/** Shares of the budget. Covers are listed first. If that runs out, one layout is found to sample from. */
const WALK_SHARE = 0.35;
const FIND_SHARE = 0.7;

/** Most covers spend many ships on few hits, and together stand for very few of the layouts. */
const NEGLIGIBLE = 0.01;
/** A ship with no clear placements may still have about this many over an uncovered hit. */
const WAYS_OVER_A_HIT = 10;

/** How much likelier each hit under it makes a placement, when nothing better is known. */
const HIT_ODDS = 20;

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));

export function unshotChances({ marks }: Evidence, struck: OddsEstimate['struck']): number[] {
  const chances = zeros(marks.length);
  for (const { placement, chance } of struck) {
    for (const cell of placement.cells) if (marks[cell] === UNSHOT) chances[cell]! += chance;
  }
  return chances;
}

function walkedEstimate(
  evidence: Evidence,
  budget: Budget,
  styles?: Style[],
): OddsEstimate | 'none' | 'unknown' {
  const tally = styles && new StyleTally(evidence, styles);
  const covers = new Covers(evidence);
  const unhit = zeros(evidence.groups.length);
  const stepsPerCover = unhit.length * (1 + 2 * (styles?.length ?? 0));
  let layouts = 0;
  let total = 0;
  const visit = (permutations: number): number => {
    const ways = permutations * covers.independentLayouts();
    const weight = tally ? tally.addCover(covers, ways) : ways;
    for (let group = 0; group < unhit.length; group++) {
      unhit[group]! += weight * covers.left[group]!;
    }
    budget.spend(stepsPerCover);
    layouts += ways;
    total += weight;
    return weight;
  };
  covers.walk(
    budget,
    visit,
    (permutations) =>
      permutations * covers.independentLayouts(WAYS_OVER_A_HIT) < NEGLIGIBLE * layouts,
  );
  if (budget.exhausted) return 'unknown';
  if (total === 0) return 'none';
  const struck = covers.placedShips
    .filter(({ layouts }) => layouts > 0)
    .map(({ placement, layouts }) => ({ placement, chance: layouts / total }));
  return {
    evidence,
    struck,
    struckChances: unshotChances(evidence, struck),
    unhit: unhit.map((sum) => sum / total),
    weights: tally?.clearWeights(),
    layoutBound: evidence.groups.reduce((bound, { count }) => bound / factorial(count), layouts),
  };
}

function estimateFrom(evidence: Evidence, chances: Float64Array, styles?: Style[]): OddsEstimate {
  const { groups } = evidence;
  const tally = styles && new StyleTally(evidence, styles);
  tally?.addShipsSingly();
  const struck = groups.flatMap((group) =>
    group.struck.map((placement) => ({ placement, chance: chances[placement.id]! })),
  );
  return {
    evidence,
    struck,
    struckChances: unshotChances(evidence, struck),
    unhit: groups.map(({ clear }) => clear.reduce((sum, { id }) => sum + chances[id]!, 0)),
    weights: tally?.clearWeights(),
    layoutBound: Infinity,
  };
}

/** The last resort: each ship is judged by itself, favouring placements over hits. */
function guessChances({ board, marks, groups }: Evidence): Float64Array {
  const chances = new Float64Array(board.placementCount);
  for (const { length, count, struck, clear } of groups) {
    const placements = [...struck, ...clear];
    const weights = placements.map((each) => HIT_ODDS ** (length - unshotCount(each, marks)));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    placements.forEach(({ id }, i) => (chances[id] = (count * weights[i]!) / total));
  }
  return chances;
}

/** The chance of a ship on each placement, by its id. Undefined if no layout fits. */
export function estimateChances(evidence: Evidence, budget: Budget): Float64Array | undefined {
  // A fixed seed makes the estimate depend on the position alone, so that a review can retrace it.
  const random = seededRandom(0);
  const start = budget.lend(budget.left * FIND_SHARE, (share) =>
    findLayout(evidence, share, random),
  );
  if (start === 'none') return undefined;
  if (start === 'unknown') return guessChances(evidence);
  return sampleChances(evidence, start, budget, random);
}

/** Without `styles`, every layout is as likely as any other. Undefined if no layout fits. */
export function estimateOdds(
  evidence: Evidence,
  budget: Budget,
  styles?: Style[],
): OddsEstimate | undefined {
  const walked = budget.lend(budget.left * WALK_SHARE, (share) =>
    walkedEstimate(evidence, share, styles),
  );
  if (walked !== 'unknown') return walked === 'none' ? undefined : walked;
  const chances = estimateChances(evidence, budget);
  return chances && estimateFrom(evidence, chances, styles);
}

export const weightOf = ({ weights }: OddsEstimate, { id }: Placement): number =>
  weights ? weights[id]! : 1;

export const totalWeight = (estimate: OddsEstimate, placements: Placement[]): number =>
  placements.reduce((sum, placement) => sum + weightOf(estimate, placement), 0);

/** By cell: the chance that a shot there hits any ship. */
export function hitChances(estimate: OddsEstimate): number[] {
  const chances = estimate.struckChances.slice();
  estimate.evidence.groups.forEach(({ clear }, group) => {
    if (estimate.unhit[group] === 0) return;
    const perWeight = estimate.unhit[group]! / totalWeight(estimate, clear);
    for (const placement of clear) {
      const chance = perWeight * weightOf(estimate, placement);
      for (const cell of placement.cells) chances[cell]! += chance;
    }
  });
  return chances;
}
