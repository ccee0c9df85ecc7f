import { sum } from '../coach/statistics';
import type { Board } from '../counting/board';
import { zeros } from '../counting/zeros';
import { blurred, recencyOf } from './weights';

/** The openings are mixed with this many empty ones, so that one game is not taken for a habit. */
const PRIOR_GAMES = 1;

/**
 * By cell, from 0 to 1: how often the player's first shots fall there. Half comes from the cell
 * itself, and half from around it, where the search is likely to go next.
 */
export function earlyShots(board: Board, openings: number[][]): number[] {
  const recency = recencyOf(openings);
  const games = sum(recency) + PRIOR_GAMES;
  const shares = zeros(board.cellCount);
  openings.forEach((cells, game) => {
    for (const cell of cells) if (cell < shares.length) shares[cell]! += recency[game]! / games;
  });
  return blurred(board, shares).map((around, cell) => (around + shares[cell]!) / 2);
}
