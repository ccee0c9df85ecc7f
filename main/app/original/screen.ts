// Tells the original's screens apart by their lights.
import { isDeepStrictEqual } from 'node:util';
import { allCells, sameCell, type Cell } from '../../../common/cells';
import { PRESETS } from '../../../common/rules';
import { ORIENTATIONS, shipCells, type Ship } from '../../../common/ships';

const RULES = PRESETS.funkit;
const CELLS = allCells(RULES);

/** Shares of the time. A scanned LED has a fifth, the cursor nearly all, and a dim LED 0.05% or more. */
const [DIM, BRIGHT, CURSOR] = [0.0002, 0.05, 0.5];

export type Screen = { bright: Cell[]; dim: Cell[] } & (
  | { kind: 'dark' }
  /** A ship is being placed. Those placed before it are dim. */
  | { kind: 'ship'; ship: Ship }
  /** A shot is being aimed. Earlier shots are dim. */
  | { kind: 'cursor'; cursor: Cell }
  /** Text, the view of its own fleet, or a scan that has stopped. */
  | { kind: 'other' }
);

export const DARK: Screen = { kind: 'dark', bright: [], dim: [] };

function shipOf(bright: Cell[]): Ship | undefined {
  const [end] = bright;
  if (!end || !RULES.shipLengths.includes(bright.length)) return undefined;
  return ORIENTATIONS.map((orientation) => ({ ...end, length: bright.length, orientation })).find(
    (ship) => isDeepStrictEqual(shipCells(ship), bright),
  );
}

/** `duty` is each LED's lit share of the time, row by row. */
export function readScreen(duty: number[]): Screen {
  const litBetween = (least: number, most: number): Cell[] =>
    CELLS.filter((_, led) => (duty[led] ?? 0) > least && (duty[led] ?? 0) <= most);
  const lit = { bright: litBetween(BRIGHT, Infinity), dim: litBetween(DIM, BRIGHT) };
  if (lit.bright.length + lit.dim.length === 0) return DARK;
  const [cursor] = litBetween(CURSOR, Infinity);
  if (cursor)
    return lit.bright.length === 1 ? { kind: 'cursor', cursor, ...lit } : { kind: 'other', ...lit };
  const ship = shipOf(lit.bright);
  return ship ? { kind: 'ship', ship, ...lit } : { kind: 'other', ...lit };
}

export const includesCell = (cells: Cell[], cell: Cell): boolean =>
  cells.some((each) => sameCell(each, cell));

/** Whether these cells and no others are dim, allowing for those that a bright cell hides. */
export const showsDimly = ({ bright, dim }: Screen, cells: Cell[]): boolean =>
  dim.every((cell) => includesCell(cells, cell)) &&
  cells.every((cell) => includesCell(dim, cell) || includesCell(bright, cell));

/** After a shot, only text lights more cells than a moving cursor can. It may scroll too fast to hold still. */
export const mayBeText = ({ bright }: Screen): boolean => bright.length > 2;

/** The screen on which the original starts: its longest ship, alone. */
export const showsFirstShip = (screen: Screen): boolean =>
  screen.kind === 'ship' && screen.ship.length === RULES.shipLengths[0] && screen.dim.length === 0;
