import { cellName, type Cell } from './cells';
import type { Rules } from './rules';
import { gapBetween, ORIENTATIONS, shipCells, type PartialFleet, type Ship } from './ships';
import { isHit, type Shot } from './shots';

/** The ways for a ship to pass through the cell that sank it, lying wholly on hits. */
function candidates(length: number, sunkAt: Cell, hits: Set<string>): Ship[] {
  return ORIENTATIONS.slice(0, length === 1 ? 1 : 2)
    .flatMap((orientation) =>
      Array.from({ length }, (_, back) => ({
        col: sunkAt.col - (orientation === 'H' ? back : 0),
        row: sunkAt.row - (orientation === 'V' ? back : 0),
        length,
        orientation,
      })),
    )
    .filter((ship) => shipCells(ship).every((cell) => hits.has(cellName(cell))));
}

/**
 * Where the sunk ships lie, as far as the shots alone settle it. An announcement names a ship
 * but not its cells, and among touching ships the true ones would tell the shooter too much.
 */
export function locateWrecks(rules: Rules, shots: Shot[]): PartialFleet {
  const hits = new Set<string>();
  let options: Ship[][] = rules.shipLengths.map(() => []);
  for (const shot of shots) {
    if (isHit(shot)) hits.add(cellName(shot.cell));
    if (shot.result === 'sunk') {
      options[shot.ship] = candidates(rules.shipLengths[shot.ship] ?? 0, shot.cell, hits);
    }
  }

  // Rule out a position that leaves no room for another wreck, and repeat until none changes.
  const leavesRoom = (position: Ship, ship: number): boolean =>
    options.every(
      (others, other) =>
        other === ship || others.length === 0 || others.some((o) => gapBetween(position, o) >= 0),
    );
  for (let before = Infinity; options.flat().length < before;) {
    before = options.flat().length;
    options = options.map((positions, ship) => positions.filter((p) => leavesRoom(p, ship)));
  }
  return options.map(([only, another]) => (only && !another ? only : null));
}
