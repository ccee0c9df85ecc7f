import { columnName, sameCell, type BoardSize, type Cell } from '../../common/cells';
import { shipClass, type Rules } from '../../common/rules';
import { shipAt, type Fleet } from '../../common/ships';
import { isHit, type Shot } from '../../common/shots';

const WATER = '.';
const MISS = 'o';
const HIT = 'X';

export const RECORD_GRID_KEY = `${HIT} hit, ${MISS} miss, ${WATER} not fired at`;

function drawBoard({ columns, rows }: BoardSize, markAt: (cell: Cell) => string): string {
  const line = (label: string, mark: (col: number) => string): string =>
    [label.padStart(2), ...Array.from({ length: columns }, (_, col) => mark(col))].join(' ');
  const body = Array.from({ length: rows }, (_, row) =>
    line(String(row + 1), (col) => markAt({ col, row })),
  );
  return [line('', columnName), ...body].join('\n');
}

/** A shooter's own hits and misses. It is given no fleet, so it can reveal none. */
export const drawRecordGrid = (board: BoardSize, shots: Shot[]): string =>
  drawBoard(board, (cell) => {
    const shot = shots.find((fired) => sameCell(fired.cell, cell));
    if (!shot) return WATER;
    return isHit(shot) ? HIT : MISS;
  });

/** The initial of the ship's class, except that the Carrier and the Cruiser cannot both be C. */
export function shipLetter(rules: Rules, ship: number): string {
  const kind = shipClass(rules, ship);
  if (kind === 'Carrier') return 'A';
  return kind === 'Dreadnought' ? 'N' : kind.charAt(0);
}

export const drawFleet = (rules: Rules, fleet: Fleet): string =>
  drawBoard(rules, (cell) => {
    const ship = shipAt(fleet, cell);
    return ship < 0 ? WATER : shipLetter(rules, ship);
  });
