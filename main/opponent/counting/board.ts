import { cellIndex } from '../../../common/cells';
import type { Rules } from '../../../common/rules';
import { shipCells, type Ship } from '../../../common/ships';
import { positionsFor } from '../../engine/random-fleet';
import { memoizeLast } from './memoize-last';

/** One way for a ship to lie. Cells are numbered by `cellIndex`. */
export interface Placement {
  /** Unique on its board, counted from 0. */
  id: number;
  ship: Ship;
  cells: number[];
  west: number;
  east: number;
  north: number;
  south: number;
  /**
   * The ship as a box of points on a grid of half cells. Where ships may not touch, the box is a
   * cell wider and taller, so that under either rule two ships clash exactly if their boxes meet.
   */
  points: number[];
  /** The points at whole cells: enough to tell whether two boxes meet. */
  claims: number[];
}

export interface Board {
  rules: Rules;
  cellCount: number;
  pointCount: number;
  placementCount: number;
  /** By ship length. */
  placements: Map<number, Placement[]>;
  /** By cell: the point that a ship on it claims. */
  claimOf: number[];
}

function makeBoard(rules: Rules): Board {
  // Odd, so that a point's parity is its colour on a checkerboard.
  const gridWidth = 2 * rules.columns + 1;
  const margin = rules.shipsMayTouch ? 0 : 1;
  let placementCount = 0;

  function makePlacement(ship: Ship): Placement {
    const cells = shipCells(ship);
    const { col: west, row: north } = ship;
    const { col: east, row: south } = cells.at(-1)!;
    const box = (step: number): number[] => {
      const points: number[] = [];
      for (let y = 2 * north; y <= 2 * (south + margin); y += step) {
        for (let x = 2 * west; x <= 2 * (east + margin); x += step) points.push(y * gridWidth + x);
      }
      return points;
    };
    return {
      id: placementCount++,
      ship,
      cells: cells.map((cell) => cellIndex(rules, cell)),
      west,
      east,
      north,
      south,
      points: box(1),
      claims: box(2),
    };
  }

  const placements = new Map<number, Placement[]>();
  for (const length of new Set(rules.shipLengths)) {
    placements.set(length, positionsFor(rules, length).map(makePlacement));
  }
  return {
    rules,
    cellCount: rules.columns * rules.rows,
    pointCount: gridWidth * (2 * rules.rows + 1),
    placementCount,
    placements,
    claimOf: positionsFor(rules, 1).map(({ col, row }) => 2 * (row * gridWidth + col)),
  };
}

export const boardFor = memoizeLast(makeBoard);
