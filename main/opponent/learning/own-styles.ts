// The styles that one player's past fleets suggest.
import type { Rules } from '../../../common/rules';
import { boardFor, type Board, type Placement } from '../counting/board';
import { memoizeLast } from '../counting/memoize-last';
import { zeros } from '../counting/zeros';
import { blurred, meanOver, weightsBy } from './weights';

/** A past fleet, as the placement of each ship. */
export type Layout = Placement[];

/** The chance that a ship has been moved, in a layout that is otherwise used again. */
const MOVED = 0.1;
/** Past fleets are mixed with this many random ones, so that no cell is ruled out. */
const RANDOM_FLEETS = 1;
/** Blurring and averaging both flatten a liking, and this power restores it. */
const SHARPENING = 2;

/** The same layout again, perhaps with a ship or two moved. */
export function repeatWeights(board: Board, layout: Layout): Float64Array {
  const { shipLengths } = board.rules;
  const weights = new Float64Array(board.placementCount).fill(MOVED);
  for (const { id, cells } of layout) {
    const alike = shipLengths.filter((length) => length === cells.length).length;
    weights[id]! += ((1 - MOVED) * board.placements.get(cells.length)!.length) / alike;
  }
  return weights;
}

/** By cell: the ships at or near it in a random fleet, on average. */
const randomUse = memoizeLast((rules: Rules): number[] => {
  const board = boardFor(rules);
  const use = zeros(board.cellCount);
  for (const length of rules.shipLengths) {
    const placements = board.placements.get(length)!;
    for (const { cells } of placements)
      for (const cell of cells) use[cell]! += 1 / placements.length;
  }
  return blurred(board, use);
});

/** Any layout, in the parts of the board where these were, with ships lying the way that they did. */
export function usualWeights(board: Board, layouts: Layout[]): Float64Array {
  const ships = layouts.flat();
  const use = zeros(board.cellCount);
  for (const { cells } of ships) for (const cell of cells) use[cell]!++;
  const byChance = randomUse(board.rules);
  const liking = blurred(board, use).map((ships, cell) => ships / byChance[cell]! + RANDOM_FLEETS);
  const lying = { H: 0, V: 0 };
  for (const { ship } of ships) lying[ship.orientation]++;
  const evenOdds = (RANDOM_FLEETS * board.rules.shipLengths.length) / 2;
  return weightsBy(
    board,
    (placement) =>
      meanOver(placement, liking) ** SHARPENING * (lying[placement.ship.orientation] + evenOdds),
  );
}

const [CLEAR, BESIDE, ON] = [0, 1, 2];

/** By cell: whether it is ON one of these ships, BESIDE one (corners included), or CLEAR. */
function nearness({ rules: { columns, rows } }: Board, ships: Placement[]): Uint8Array {
  const byCell = new Uint8Array(columns * rows);
  for (const { west, east, north, south } of ships) {
    for (let row = Math.max(0, north - 1); row <= Math.min(rows - 1, south + 1); row++) {
      const start = row * columns;
      byCell.fill(BESIDE, start + Math.max(0, west - 1), start + Math.min(columns, east + 2));
    }
  }
  for (const { cells } of ships) for (const cell of cells) byCell[cell] = ON;
  return byCell;
}

function nearestOf({ cells }: Placement, byCell: Uint8Array): number {
  let nearest = CLEAR;
  for (let i = 0; i < cells.length; i++) nearest = Math.max(nearest, byCell[cells[i]!]!);
  return nearest;
}

/** Pulls the odds of touching towards chance, as this many ships each way would. */
const TOUCHING_PRIOR = 2;

/** How many times likelier than by chance a ship is to touch another, corners included. */
export function touchingOdds(board: Board, layouts: Layout[]): number {
  let towards = TOUCHING_PRIOR;
  let against = TOUCHING_PRIOR;
  for (const layout of board.rules.shipsMayTouch ? layouts : []) {
    for (const own of layout) {
      const byCell = nearness(
        board,
        layout.filter((other) => other !== own),
      );
      const counts = [0, 0, 0];
      for (const each of board.placements.get(own.cells.length)!)
        counts[nearestOf(each, byCell)]!++;
      const byChance = counts[BESIDE]! / (counts[BESIDE]! + counts[CLEAR]!);
      // Each ship counts as far as chance would have had it do the opposite.
      if (nearestOf(own, byCell) === BESIDE) towards += 1 - byChance;
      else against += byChance;
    }
  }
  return towards / against;
}
