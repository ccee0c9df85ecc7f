// What one line says about one ship, and the ship that this makes.
import { cellName, type Cell } from '../../../../common/cells';
import type { NumberReading } from '../../../../common/api/views/fleet-files';
import type { LetterAxis } from '../../../../common/api/views/fleet-import';
import { ok, refuse, type Refusal, type Result } from '../../../../common/result';
import { MAX_SIDE, type ShipClass } from '../../../../common/rules';
import type { Ship } from '../../../../common/ships';
import { counted } from '../../phrases';
import { quoted } from '../../printable';
import { nameBeside, type Form } from './grammar';
import type { Token } from './tokens';
import { HEADINGS, NUMERALS, SHIP_INITIALS, type Heading } from '../vocabulary';

export interface Point extends Cell {
  /**
   * A `named` cell, like `row B, column 7`, is final. The letter of a `lettered` one, like `B7`, is
   * held in `col`. `labelled` numbers still need a base. `bare` numbers need an order too: the first
   * is held in `col`.
   */
  style: 'named' | 'lettered' | 'labelled' | 'bare';
}

export interface WrittenName {
  text: string;
  /** None for a name that we do not know, and two for the initial C. */
  classes: ShipClass[];
  numeral?: string;
}

export interface Description {
  line?: number;
  name?: WrittenName;
  size?: number;
  heading?: Heading;
  points: Point[];
  /** A word after the cell that was not understood, and may have been meant as its direction. */
  strayWord?: string;
}

const unknownDirection = (text: string): Refusal => ({
  code: 'unknown-direction',
  message: `${quoted(text)} is not a direction. Write H or V, across or down, or a compass point, as in "Carrier A1 H".`,
});

const codedDirection = (text: string): Refusal => ({
  code: 'coded-direction',
  message: `${quoted(text)} seems to be a code for a direction, and files disagree on what such codes mean. Write H or V in its place.`,
});

const diagonal = (cause: string): Refusal => ({
  code: 'diagonal',
  message: `${cause} A ship lies along one row or one column, as in "Cruiser A1 A3" or "Cruiser A1 V".`,
});

export function nameOf({ text, key, kind, shipClass, numeral }: Token): WrittenName {
  const initial = kind === 'letter' ? SHIP_INITIALS.get(key) : undefined;
  return { text, classes: shipClass ? [shipClass] : (initial ?? []), numeral };
}

/** Letters name columns, unless a header or a label says that they name rows. */
export const hasLetteredRow = (tokens: Token[]): boolean =>
  tokens.some(({ kind, field }) => kind === 'letter' && field === 'row');

function pointOf(first: Token, second: Token): Point {
  const [letter, number] = first.kind === 'letter' ? [first, second] : [second, first];
  if (letter.kind === 'letter') {
    const [lettered, numbered] = [parseInt(letter.key, 36) - 10, Number(number.key) - 1];
    return hasLetteredRow([letter])
      ? { col: numbered, row: lettered, style: 'named' }
      : { col: lettered, row: numbered, style: letter.field ? 'named' : 'lettered' };
  }
  const [col, row] = first.field === 'row' ? [second, first] : [first, second];
  return { col: Number(col.key), row: Number(row.key), style: first.field ? 'labelled' : 'bare' };
}

/** Reads a line's tokens in one of their forms. */
export function describeShip(tokens: Token[], form: Form): Result<Description, Refusal> {
  const description: Description = { points: [] };
  for (const { part, at } of form) {
    const [token, next] = [tokens[at], tokens[at + 1]];
    const start = description.points[0];
    if (!token) continue;
    if (part === 'point' && next) description.points.push(pointOf(token, next));
    if (part === 'lastRow' && start)
      description.points.push({ ...start, row: Number(token.key) - 1 });
    if (part === 'size') description.size = Number(token.key);
    if (part === 'name') description.name = nameOf(token);
    if (part === 'name' && token.kind === 'word' && start) description.strayWord = token.text;
    if (part === 'tag') {
      const isInitial = nameOf(token).classes.some((c) => c === nameBeside(tokens, at)?.shipClass);
      if (description.name && NUMERALS.has(token.key)) description.name.numeral = token.key;
      else if (!isInitial) return refuse(unknownDirection(token.text));
    }
    if (part === 'heading') {
      if (token.kind === 'number') return refuse(codedDirection(token.text));
      description.heading = HEADINGS.get(token.key);
      if (!description.heading) return refuse(unknownDirection(token.text));
      if (description.heading === 'diagonal') {
        return refuse(diagonal(`${quoted(token.text)} makes the ship diagonal.`));
      }
    }
  }
  return ok(description);
}

/** How to turn points into cells. */
export interface Coordinates extends NumberReading {
  letters?: LetterAxis;
}

export function cellOf({ col, row, style }: Point, { order, base, letters }: Coordinates): Cell {
  if (style === 'lettered' && letters === 'rows') return { col: row, row: col };
  if (style === 'lettered' || style === 'named') return { col, row };
  const isSwapped = style === 'bare' && order === 'row-col';
  return { col: (isSwapped ? row : col) - base, row: (isSwapped ? col : row) - base };
}

const runsAcross = (heading: Heading): boolean => ['H', 'left', 'right'].includes(heading);

/** Two cells are a ship's ends; more are all of its cells, in any order. */
function shipThrough(
  first: Cell,
  cells: Cell[],
  { size, heading }: Description,
): Result<Ship, Refusal> {
  const across = cells.every(({ row }) => row === first.row);
  const names = cells.map(cellName).join(cells.length === 2 ? ' to ' : ' ');
  if (!across && !cells.every(({ col }) => col === first.col)) {
    return refuse(diagonal(`${names} is ${cells.length === 2 ? 'diagonal' : 'bent or diagonal'}.`));
  }
  const steps = cells.map(({ col, row }) => (across ? col : row));
  const start = Math.min(...steps);
  const length = Math.max(...steps) - start + 1;
  if (cells.length > 2 && (length !== cells.length || new Set(steps).size !== length)) {
    const message = `${names} skips or repeats a cell. List every cell once, as in "A1 A2 A3", or give just the two ends.`;
    return refuse({ code: 'gap', message });
  }
  if (size !== undefined && size !== length) {
    const message = `${names} is ${counted(length, 'cell')} long, but the size given is ${size}. Correct one or the other.`;
    return refuse({ code: 'wrong-size', message });
  }
  if (heading && length > 1 && runsAcross(heading) !== across) {
    const message = `${names} is ${across ? 'horizontal' : 'vertical'}, but the direction given is not. Correct one or the other.`;
    return refuse({ code: 'wrong-direction', message });
  }
  return ok(
    across
      ? { col: start, row: first.row, length, orientation: 'H' }
      : { col: first.col, row: start, length, orientation: 'V' },
  );
}

function shipFrom(cell: Cell, length: number, description: Description): Result<Ship, Refusal> {
  const { heading = length === 1 ? 'H' : undefined, strayWord } = description;
  if (length < 1 || length > MAX_SIDE) {
    const message = `A ship cannot be ${length} cells long. Give its size as in "5 A1 H".`;
    return refuse({ code: 'wrong-size', message });
  }
  if (!heading) {
    const message = `There is no direction. Add H or V, as in "Carrier A1 H", or the far end, as in "Carrier A1 E1".`;
    return refuse(strayWord ? unknownDirection(strayWord) : { code: 'no-direction', message });
  }
  return ok({
    col: cell.col - (heading === 'left' ? length - 1 : 0),
    row: cell.row - (heading === 'up' ? length - 1 : 0),
    length,
    orientation: runsAcross(heading) ? 'H' : 'V',
  });
}

/** Undefined where the ship's length is unknown: neither stated, nor implied by `namedLength`. */
export function shipOf(
  description: Description,
  coordinates: Coordinates,
  namedLength: number | undefined,
): Result<Ship, Refusal> | undefined {
  const cells = description.points.map((point) => cellOf(point, coordinates));
  const [first] = cells;
  if (first && cells.length > 1) return shipThrough(first, cells, description);
  const length = description.size ?? namedLength;
  return first && length !== undefined ? shipFrom(first, length, description) : undefined;
}
