import { allCells, sameCell, type BoardSize, type Cell } from '../../../common/cells';
import { isHit, type Shot } from '../../../common/shots';
import { pick, type Random } from '../../engine/random';

const areNeighbours = (a: Cell, b: Cell): boolean =>
  Math.abs(a.col - b.col) + Math.abs(a.row - b.row) === 1;

/**
 * A shot beside a hit, or else anywhere. It is for answers that no legal fleet would give, such as
 * those of an original that has lost cells to its rotation fault.
 */
export function blindShot(board: BoardSize, shots: Shot[], random: Random): Cell {
  const open = allCells(board).filter((cell) => !shots.some((shot) => sameCell(shot.cell, cell)));
  const besideHits = open.filter((cell) =>
    shots.some((shot) => isHit(shot) && areNeighbours(shot.cell, cell)),
  );
  return pick(random, besideHits.length > 0 ? besideHits : open);
}
