import { cellName, type Cell } from '../../common/cells';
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

/** Words for every cell that holds a ship or a shot, by name: `Cruiser, hit`, `miss`. */
export function describeCells(rules: Rules, { ships, marks }: Waters): Map<string, string> {
  const words = new Map<string, string>();
  const add = (cell: Cell, word: string): unknown =>
    words.set(cellName(cell), [words.get(cellName(cell)), word].filter(Boolean).join(', '));
  ships.forEach((position, ship) => {
    for (const cell of position ? shipCells(position) : []) add(cell, shipName(rules, ship));
  });
  for (const { cell, result } of marks) add(cell, result);
  return words;
}
