import { boardExtent, cellName, isOnBoard, type Cell } from './cells';
import { shipName, type Rules } from './rules';

export const ORIENTATIONS = ['H', 'V'] as const;
export type Orientation = (typeof ORIENTATIONS)[number];

/** `col` and `row` give its northmost or westmost cell. */
export interface Ship extends Cell {
  length: number;
  orientation: Orientation;
}

/** In the order of `Rules.shipLengths`. */
export type Fleet = Ship[];

/** An `unknown` fleet is across an infrared link, and supplies its own answers. */
export type FleetState = Fleet | 'unplaced' | 'unknown';

/** A fleet as one viewer has it. */
export type FleetView = FleetState | 'hidden';

export const isFleet = (fleet: FleetView): fleet is Fleet => typeof fleet !== 'string';

/** A fleet with gaps: ships not yet placed, or not known. */
export type PartialFleet = (Ship | null)[];

export type PlacementProblem =
  | { code: 'missing' | 'wrong-length' | 'extra' | 'off-board'; ship: number }
  | { code: 'overlap' | 'touching'; ship: number; other: number; cell: Cell };

export function shipCells({ col, row, length, orientation }: Ship): Cell[] {
  return Array.from({ length }, (_, step) =>
    orientation === 'H' ? { col: col + step, row } : { col, row: row + step },
  );
}

export const covers = (ship: Ship, cell: Cell): boolean =>
  gapBetween(ship, { ...cell, length: 1, orientation: 'H' }) < 0;

/** The index of the ship on a cell, or -1. */
export const shipAt = (fleet: PartialFleet, cell: Cell): number =>
  fleet.findIndex((ship) => ship !== null && covers(ship, cell));

export const isComplete = (fleet: PartialFleet): fleet is Fleet =>
  fleet.every((ship) => ship !== null);

/** The same cells, ship for ship. */
export function sameFleet(a: PartialFleet, b: PartialFleet): boolean {
  const spell = (fleet: PartialFleet): string =>
    JSON.stringify(fleet.map((ship) => ship && shipCells(ship)));
  return spell(a) === spell(b);
}

/** Equal for ships on the same cells. */
export const shipKey = (ship: Ship): string =>
  `${cellName(ship)}${ship.length > 1 ? ship.orientation : 'H'}${ship.length}`;

/** Equal for fleets that no shooter can tell apart, even if two ships of one length are swapped. */
export const fleetKey = (fleet: Fleet): string => fleet.map(shipKey).sort().join(' ');

/** Empty cells between two ships, diagonals included: 0 if they touch, below 0 if they overlap. */
export function gapBetween(a: Ship, b: Ship): number {
  const width = (ship: Ship): number => (ship.orientation === 'H' ? ship.length : 1);
  const height = (ship: Ship): number => (ship.orientation === 'V' ? ship.length : 1);
  return Math.max(
    a.col - b.col - width(b),
    b.col - a.col - width(a),
    a.row - b.row - height(b),
    b.row - a.row - height(a),
  );
}

/** What is wrong with putting ship number `ship` at `position`, given the others in `fleet`. */
export function positionProblems(
  rules: Rules,
  fleet: PartialFleet,
  ship: number,
  position: Ship,
): PlacementProblem[] {
  const { col, row, length, orientation } = position;
  const end = orientation === 'H' ? { col: col + length - 1, row } : { col, row: row + length - 1 };
  const problems: PlacementProblem[] = [];
  if (!isOnBoard(rules, position) || !isOnBoard(rules, end))
    problems.push({ code: 'off-board', ship });
  fleet.forEach((neighbour, other) => {
    if (neighbour === null || other === ship) return;
    const gap = gapBetween(position, neighbour);
    if (gap >= (rules.shipsMayTouch ? 0 : 1)) return;
    const cell =
      shipCells(position).find(
        (own) => gapBetween({ ...position, ...own, length: 1 }, neighbour) <= Math.max(gap, -1),
      ) ?? position;
    problems.push({ code: gap < 0 ? 'overlap' : 'touching', ship, other, cell });
  });
  return problems;
}

/** Every reason why a fleet is not legal. A clash is reported on the later of its two ships. */
export function fleetProblems(rules: Rules, fleet: PartialFleet): PlacementProblem[] {
  const count = Math.max(fleet.length, rules.shipLengths.length);
  return Array.from({ length: count }, (_, ship): PlacementProblem[] => {
    const position = fleet[ship];
    if (ship >= rules.shipLengths.length) return [{ code: 'extra', ship }];
    if (!position) return [{ code: 'missing', ship }];
    if (position.length !== rules.shipLengths[ship]) return [{ code: 'wrong-length', ship }];
    return positionProblems(rules, fleet.slice(0, ship), ship, position);
  }).flat();
}

/** Whether there is an entry for each ship, and those that are placed are placed legally. */
export const isLegalSoFar = (rules: Rules, fleet: PartialFleet): boolean =>
  fleet.length === rules.shipLengths.length &&
  fleetProblems(rules, fleet).every(({ code }) => code === 'missing');

export function describePlacementProblem(
  rules: Rules,
  problem: PlacementProblem,
  nameOf = (ship: number): string => shipName(rules, ship),
): string {
  const ship = `The ${nameOf(problem.ship)}`;
  switch (problem.code) {
    case 'missing':
      return `${ship} is missing.`;
    case 'wrong-length':
      return `${ship} must be ${rules.shipLengths[problem.ship]} cells long.`;
    case 'extra':
      return `These rules have only ${rules.shipLengths.length} ships.`;
    case 'off-board':
      return `${ship} runs off the board, which is ${boardExtent(rules)}.`;
    case 'overlap':
      return `${ship} overlaps the ${nameOf(problem.other)} at ${cellName(problem.cell)}.`;
    case 'touching':
      return `${ship} touches the ${nameOf(problem.other)} at ${cellName(problem.cell)}, which these rules forbid.`;
  }
}
