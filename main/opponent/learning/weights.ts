import { cellAt } from '../../../common/cells';
import type { Board, Placement } from '../counting/board';

/** Each game counts this much less than the one after it. */
const FADING = 0.92;

/** How much each of a list of games counts, the oldest first. */
export const recencyOf = (games: unknown[]): number[] =>
  games.map((_, game) => FADING ** (games.length - 1 - game));

/** By placement id, scaled to average 1 for each length. */
export function weightsBy(board: Board, weigh: (placement: Placement) => number): Float64Array {
  const weights = new Float64Array(board.placementCount);
  for (const placements of board.placements.values()) {
    let total = 0;
    for (const placement of placements) total += weights[placement.id] = weigh(placement);
    const mean = total / placements.length;
    for (const { id } of placements) weights[id]! /= mean;
  }
  return weights;
}

export function meanOver({ cells }: Placement, byCell: number[]): number {
  let total = 0;
  for (let i = 0; i < cells.length; i++) total += byCell[cells[i]!]!;
  return total / cells.length;
}

/** The weights of a cell's neighbours two steps before it, one step before, and so on. */
const BLUR = [-2, -1, 0, 1, 2].map((step) => 3 ** -Math.abs(step));

/** Spreads a figure for each cell over the cells within two steps, the nearest getting most. */
export function blurred({ rules }: Board, byCell: number[]): number[] {
  const spread = (values: number[], across: number, down: number): number[] =>
    values.map((_, cell) => {
      const { col, row } = cellAt(rules, cell);
      let total = 0;
      let parts = 0;
      for (let step = -2; step <= 2; step++) {
        const x = col + step * across;
        const y = row + step * down;
        if (x < 0 || y < 0 || x >= rules.columns || y >= rules.rows) continue;
        const part = BLUR[step + 2]!;
        total += part * values[y * rules.columns + x]!;
        parts += part;
      }
      return total / parts;
    });
  return spread(spread(byCell, 1, 0), 0, 1);
}
