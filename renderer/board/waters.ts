import { cellName, sameCell, type Cell } from '../../common/cells';
import { shipName, type Rules } from '../../common/rules';
import { shipAt, shipCells, type Fleet, type PartialFleet } from '../../common/ships';
import type { Answer, Shot } from '../../common/shots';
import { locateWrecks } from '../../common/wrecks';

export interface Mark {
  cell: Cell;
  result: Answer['result'];
}

/** One side's sea, as it is to be drawn. */
export interface Waters {
  /** The whole fleet if it may be seen, or else the wrecks that the shots have located. */
  ships: PartialFleet;
  sunk: boolean[];
  /** In firing order. Every cell of a wreck is marked as sunk. */
  marks: Mark[];
}

export function watersOf(rules: Rules, fleet: Fleet | null, shots: Shot[]): Waters {
  const ships = fleet ?? locateWrecks(rules, shots);
  const struck = new Set(shots.map(({ cell }) => cellName(cell)));
  const sunk = ships.map((position, ship) =>
    position
      ? shipCells(position).every((cell) => struck.has(cellName(cell)))
      : shots.some((shot) => shot.result === 'sunk' && shot.ship === ship),
  );
  const marks = shots.map(({ cell, result }): Mark => ({
    cell,
    result: sunk[shipAt(ships, cell)] ? 'sunk' : result,
  }));
  return { ships, sunk, marks };
}

/** `Cruiser, hit`, `miss`, `not fired at` */
export function describeCell(rules: Rules, { ships, marks }: Waters, cell: Cell): string {
  const ship = shipAt(ships, cell);
  const result = marks.find((mark) => sameCell(mark.cell, cell))?.result;
  const words = [ship >= 0 && shipName(rules, ship), result].filter(Boolean);
  return words.join(', ') || 'not fired at';
}
