import { PRESETS, sameBoardAndShips, type Rules } from '../../../common/rules';
import type { Board, Placement } from './board';
import { Budget } from './budget';
import { Covers } from './covers';
import type { Evidence } from './evidence';
import { LastShips, MOST_LAST_SHIPS } from './last-ships';

/** Ships are named: swapping two of one length makes another layout. */
export interface LayoutCounts {
  layouts: number;
  /** By cell: how many of the layouts have a ship there. */
  cellCounts: number[];
}

/** Turns a figure for each placement, by its id, into the sum on each cell. */
export function sumByCell(board: Board, byId: Float64Array): number[] {
  const sums = new Array<number>(board.cellCount).fill(0);
  for (const placements of board.placements.values()) {
    for (const { id, cells } of placements) for (const cell of cells) sums[cell]! += byId[id]!;
  }
  return sums;
}

/** Roughly the steps that it takes to count the ways for ships with these choices. */
function stepsFor(choices: Placement[][]): number {
  const last = choices.slice(-MOST_LAST_SHIPS);
  const points = last.reduce((sum, each) => sum + each.length * (each[0]?.points.length ?? 0), 0);
  return choices
    .slice(0, -MOST_LAST_SHIPS)
    .reduce((steps, each) => steps * each.length, points * last.length);
}

/** Clashes between ships prune the search, so `stepsFor` can overestimate by up to this factor. */
const MOST_OVERESTIMATE = 30;

/** A preset's layouts can always be counted quickly, with or without Salvo or extra shots. */
export function countingBudget(rules: Rules, houseSteps: number): Budget {
  const isPreset = Object.values(PRESETS).some((preset) => sameBoardAndShips(rules, preset));
  return new Budget(isPreset && rules.shipsMayTouch ? Infinity : houseSteps);
}

/** Counts every layout that fits. Undefined if that takes more than the budget. */
export function countLayouts(evidence: Evidence, budget: Budget): LayoutCounts | undefined {
  const covers = new Covers(evidence);
  const lastShips = new LastShips(evidence.board);
  const layoutsById = new Float64Array(evidence.board.placementCount);

  function countUnhit(ships: number[], candidates: Placement[][], permutations: number): number {
    const choices = candidates.map((placements) => {
      budget.spend(2 * placements.length);
      return placements.filter((placement) => covers.fits(placement));
    });
    const steps = stepsFor(choices);
    if (ships.length <= MOST_LAST_SHIPS) {
      budget.spend(steps);
      return permutations * lastShips.count(choices, permutations, layoutsById);
    }
    if (steps > MOST_OVERESTIMATE * budget.left) budget.cancel();

    let total = 0;
    for (const placement of choices[0]!) {
      if (budget.exhausted) break;
      covers.placeClear(ships[0]!, placement);
      const layouts = countUnhit(ships.slice(1), choices.slice(1), permutations);
      covers.lift();
      layoutsById[placement.id]! += layouts;
      total += layouts;
    }
    return total;
  }

  const layouts = covers.walk(budget, (permutations) => {
    const ships: number[] = [];
    covers.left.forEach((count, group) => {
      for (let ship = 0; ship < count; ship++) ships.push(group);
    });
    budget.spend(4 * covers.left.length);
    const candidates = ships.map((group) => evidence.groups[group]!.clear);
    return countUnhit(ships, candidates, permutations);
  });
  if (budget.exhausted) return undefined;
  for (const placedShip of covers.placedShips)
    layoutsById[placedShip.placement.id]! += placedShip.layouts;
  return { layouts, cellCounts: sumByCell(evidence.board, layoutsById) };
}
