import { allCells, type Cell } from '../../../common/cells';
import { PRESETS } from '../../../common/rules';
import {
  covers,
  fleetProblems,
  ORIENTATIONS,
  positionProblems,
  shipCells,
  type Fleet,
  type Ship,
} from '../../../common/ships';
import { includesCell, showsDimly, type Screen } from './screen';

const RULES = PRESETS.funkit;

/** Every way in which the first `count` ships could make this screen's dim cells. */
function layoutsShown(screen: Screen, count: number): Ship[][] {
  const lit = [...screen.bright, ...screen.dim];
  let layouts: Ship[][] = [[]];
  for (const [index, length] of RULES.shipLengths.slice(0, count).entries()) {
    const positions = allCells(RULES)
      .flatMap((cell) => ORIENTATIONS.map((orientation) => ({ ...cell, length, orientation })))
      .filter((ship) => shipCells(ship).every((cell) => includesCell(lit, cell)));
    layouts = layouts.flatMap((earlier) =>
      positions
        .filter((ship) => positionProblems(RULES, earlier, index, ship).length === 0)
        .map((ship) => [...earlier, ship]),
    );
  }
  return layouts.filter((ships) => showsDimly(screen, ships.flatMap(shipCells)));
}

/**
 * Reads a fleet as it is placed. A ship is where it was last bright, provided that the dim cells
 * then agree. One that was not seen bright is read from the dim cells, if they allow one reading.
 */
export class FleetReader {
  placedCount = 0;
  /** The ships placed and then the one being moved, or null if the screen shows no legal ships. */
  private ships: Ship[] | null = null;

  /** Null if they cannot be read. */
  get placed(): Ship[] | null {
    return this.ships && this.ships.slice(0, -1);
  }

  see(screen: Screen & { kind: 'ship' }): void {
    const count = RULES.shipLengths.indexOf(screen.ship.length);
    // A short ship with none before it is the first, which has lost cells to the rotation fault.
    this.placedCount = screen.dim.length > 0 ? count : 0;
    const seen = this.ships?.slice(0, count);
    const isAsSeen = seen?.length === count && showsDimly(screen, seen.flatMap(shipCells));
    const [placed, another] = isAsSeen ? [seen] : layoutsShown(screen, count);
    this.ships = placed && !another ? [...placed, screen.ship] : null;
  }

  /** For when placing has ended. `lastBright` shows up a move too brief to have been read. */
  fleet(lastBright: Cell[]): Fleet | 'unknown' {
    const { ships } = this;
    const last = ships?.at(-1);
    const isWhole = ships && last && fleetProblems(RULES, ships).length === 0;
    return isWhole && lastBright.every((cell) => covers(last, cell)) ? ships : 'unknown';
  }
}
