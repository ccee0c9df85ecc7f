// Finds a drawn board among a file's lines, and reads its marks.
import type { BoardSize } from '../../../../common/cells';
import type { FleetFileProblem } from '../../../../common/api/views/fleet-files';
import { MIN_SIDE } from '../../../../common/rules';
import { counted } from '../../phrases';
import {
  findBlocks,
  firstLabel,
  labelValue,
  MIN_ROWS,
  SPLITTERS,
  type Block,
  type Row,
} from './drawing-rows';
import { isWholeShip } from '../parse/forms';
import { tokenise } from '../parse/tokens';
import { problemAt, type Line, type Mark } from '../types';

const WATER_SYMBOLS = ['', ...'._-~0oO·wW□○⬜🟦🌊'];
const MAX_ROWS = 200;

export interface Drawing {
  /** The lines that it takes up. */
  lines: Set<Line>;
  marks: Mark[];
  size: BoardSize;
  /** Blank water, so that empty rows and columns at the far edges may have been left out. */
  isOpenEnded: boolean;
  problems: FleetFileProblem[];
  /** What sets this way to see the drawing apart from any others. */
  choices: string[];
  notes: string[];
}

interface PlacedRow extends Row {
  row: number;
}

const isEmpty = ({ cells }: Row): boolean => !cells.some(Boolean);

const widthOf = (cells: string[]): number => cells.findLastIndex(Boolean) + 1;

function commonest<T>(values: T[]): { value: T; share: number } | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const [top] = [...counts].sort((a, b) => b[1] - a[1]);
  return top && { value: top[0], share: top[1] / values.length };
}

/** Most of a board is water. On a crowded board, the water is recognised by its symbol. */
function findWater(cells: string[]): string | undefined {
  const top = commonest(cells);
  if (top && top.share >= 0.6) return top.value;
  const usual = commonest(cells.filter((cell) => WATER_SYMBOLS.includes(cell)))?.value;
  return cells.filter((cell) => cell === usual).length >= cells.length / 4 ? usual : undefined;
}

/** Places rows by their labels, which must rise or fall throughout. Undefined if there are none. */
function byLabel(rows: Row[]): PlacedRow[] | undefined {
  const written = rows.filter((row) => !isEmpty(row));
  const at = Math.min(...written.map(({ cells }) => cells.findIndex(Boolean)));
  const labels = written.flatMap(({ cells }) => labelValue(cells[at] ?? '') ?? []);
  const steps = new Set(labels.slice(1).map((label, i) => Math.sign(label - (labels[i] ?? 0))));
  if (labels.length < Math.max(written.length, MIN_ROWS) || steps.size > 1 || steps.has(0)) {
    return undefined;
  }
  const base = labels.includes(0) ? 0 : 1;
  const isLabelledTwice = written.every(({ cells }) => cells.at(-1) === cells[at]);
  return written.map(({ line, cells }, index) => ({
    line,
    cells: cells.slice(at + 1, isLabelledTwice ? -1 : undefined),
    row: (labels[index] ?? base) - base,
  }));
}

function byPosition({ labels, rows }: Block): PlacedRow[] {
  const drawn = rows.filter(({ cells }) => cells.length > 0);
  // Where water is blank and rows are cut short, a blank line is a row of water.
  const isRagged = new Set(drawn.map(({ cells }) => cells.length)).size > 1;
  const keepsBlanks = isRagged && drawn.some(({ cells }) => cells.includes(''));
  const margin = labels?.cells[0] === '' ? firstLabel(labels.cells) : 0;
  return (keepsBlanks ? rows : drawn).map(({ line, cells }, row) => ({
    line,
    cells: cells.slice(margin),
    row,
  }));
}

function raggedRows(rows: PlacedRow[], columns: number): FleetFileProblem[] {
  return rows
    .filter(({ cells }) => widthOf(cells) !== columns)
    .map(({ line, cells }) => {
      const message = `This row of the drawing has ${counted(widthOf(cells), 'cell')}, where the others have ${columns}. Give every row the same number.`;
      return problemAt(line.number, 'ragged', message);
    });
}

/** A list such as `5,A,1,H,,,` is a table of short cells too, but a more varied one. */
function isShipList(rows: Row[]): boolean {
  const written = rows.filter((row) => !isEmpty(row));
  const texts = new Set(written.map(({ line }) => line.text));
  const ships = [...texts].filter((text) => isWholeShip(tokenise(text)));
  const symbols = new Set(written.flatMap(({ cells }) => cells));
  return symbols.size > 3 && ships.length > written.length / 2;
}

/** A board may be framed in any symbol that is not its water. */
function withoutFrame(rows: PlacedRow[]): PlacedRow[] {
  const [top, bottom, inside] = [rows[0], rows.at(-1), rows.slice(1, -1)];
  const frame = new Set([
    ...[top, bottom].flatMap((row) => row?.cells.filter(Boolean) ?? []),
    ...inside.flatMap(({ cells }) => [cells[0], cells[widthOf(cells) - 1]]),
  ]);
  const [symbol = ''] = frame;
  if (frame.size > 1 || WATER_SYMBOLS.includes(symbol) || inside.length < MIN_SIDE) return rows;
  const framed = inside.map(({ line, cells }, row) => ({
    line,
    cells: cells.slice(1, widthOf(cells) - 1),
    row,
  }));
  const water = findWater(framed.flatMap(({ cells }) => cells));
  return water !== undefined && WATER_SYMBOLS.includes(water) ? framed : rows;
}

export function readBlock(block: Block, dashesAreWater: boolean): Drawing | undefined {
  const blockRows = block.rows.slice(0, MAX_ROWS);
  const labelled = byLabel(blockRows);
  const rows = labelled ?? withoutFrame(byPosition({ ...block, rows: blockRows }));
  const water = findWater(rows.flatMap(({ cells }) => cells));
  if (rows.length < MIN_ROWS || water === undefined) return undefined;
  if (dashesAreWater !== (water === '-')) return undefined;

  const isOpenEnded = water === '';
  const widths = rows.map(({ cells }) => (isOpenEnded ? cells.length : widthOf(cells)));
  const columns = isOpenEnded ? Math.max(...widths) : (commonest(widths)?.value ?? 0);
  const marks = rows.flatMap(({ line, cells, row }) =>
    cells
      .map((symbol, col) => ({ col, row, symbol, line: line.number }))
      .filter(({ symbol }) => symbol !== water && symbol !== '' && symbol !== '.'),
  );

  const isBlank = marks.length === 0 && (isOpenEnded || !WATER_SYMBOLS.includes(water));
  if (columns < MIN_SIDE || isBlank || isShipList(rows)) return undefined;

  const hasLetteredRows = labelled && /^\W*[a-z]/i.test(labelled[0]?.line.text ?? '');
  return {
    lines: new Set([...(block.labels ? [block.labels] : []), ...block.rows].map((r) => r.line)),
    marks,
    size: { columns, rows: Math.max(...rows.map(({ row }) => row)) + 1 },
    isOpenEnded,
    problems: isOpenEnded ? [] : raggedRows(rows, columns),
    choices: [],
    notes: hasLetteredRows
      ? [
          'The drawing uses letters for rows. Its ships stay as drawn, but this app uses letters for columns.',
        ]
      : [],
  };
}

/** Every drawing in a file, with rows split in the way that covers the most lines with the fewest problems. */
export function findDrawings(lines: Line[]): Drawing[] {
  const score = (drawings: Drawing[]): number =>
    drawings.reduce((sum, { lines, problems }) => sum + lines.size - problems.length, 0);
  let best: Drawing[] = [];
  for (const split of SPLITTERS) {
    for (const dashesAreWater of [false, true]) {
      const drawings: Drawing[] = [];
      for (const block of findBlocks(lines, split, dashesAreWater)) {
        const drawing = block.rows.length >= MIN_ROWS && readBlock(block, dashesAreWater);
        if (drawing && drawings.push(drawing) > 1) break;
      }
      if (score(drawings) > score(best)) best = drawings;
    }
  }
  return best;
}
