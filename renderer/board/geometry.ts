import type { BoardSize, Cell } from '../../common/cells';
import type { Ship } from '../../common/ships';

/** A cell's side, in the units of every drawing. The first cell's corner is the origin. */
export const CELL = 100;

export interface ChartFrame {
  labelSize: number;
  /** The margin that holds the labels, north and west. */
  margin: number;
  width: number;
  height: number;
}

export function chartFrame({ columns, rows }: BoardSize): ChartFrame {
  // Larger boards have smaller cells on screen, so their labels take more of one.
  const labelSize = 14 + 2.6 * Math.max(columns, rows);
  const margin = 2 * labelSize;
  const edges = margin + 0.65 * labelSize;
  return { labelSize, margin, width: columns * CELL + edges, height: rows * CELL + edges };
}

export function chartAspect(board: BoardSize): number {
  const { width, height } = chartFrame(board);
  return width / height;
}

export const centreOf = ({ col, row }: Cell): string =>
  `translate(${(col + 0.5) * CELL} ${(row + 0.5) * CELL})`;

/** Ships are drawn heading east from the origin; this lays one on its cells. */
export const berthOf = ({ col, row, orientation }: Ship): string =>
  orientation === 'H'
    ? `translate(${col * CELL} ${row * CELL})`
    : `translate(${(col + 1) * CELL} ${row * CELL}) rotate(90)`;

export function gridLines({ columns, rows }: BoardSize): string {
  const meridians = Array.from(
    { length: columns + 1 },
    (_, col) => `M${col * CELL} 0V${rows * CELL}`,
  );
  const parallels = Array.from(
    { length: rows + 1 },
    (_, row) => `M0 ${row * CELL}H${columns * CELL}`,
  );
  return [...meridians, ...parallels].join('');
}
