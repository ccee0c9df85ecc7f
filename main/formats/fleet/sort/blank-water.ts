// Drawings with spaces for water and no labels, where only its place in the line gives a mark's column.
import { MAX_SIDE, MIN_SIDE } from '../../../../common/rules';
import { counted } from '../../phrases';
import type { Line } from '../types';
import { readBlock, type Drawing } from './drawing';
import { isBorder, type Row } from './drawing-rows';

// A space after each cell, and a frame.
const MAX_WIDTH = 2 * MAX_SIDE + 4;
// A full board, and its frame.
const MAX_MARKS = (MAX_SIDE + 2) ** 2;
const MARKS_AND_SPACES = /^[ a-z*#@+=<>^×•\p{So}]*$/iu;
const WORD = /[a-z]{3}/i;

const withoutSides = (text: string): string => text.replace(/^ *[|│┃║](.*)[|│┃║] *$/, '$1');

/** `XXX` is a ship, but `Ada` is a word. */
const isWord = (run: string): boolean =>
  WORD.test(run) && /[a-z]/.test(run) && new Set(run).size > 1;

function rowOf(line: Line): Row | undefined {
  const text = line.text.length > MAX_WIDTH ? undefined : withoutSides(line.text);
  if (text === undefined || !MARKS_AND_SPACES.test(text) || text.split(' ').some(isWord)) {
    return undefined;
  }
  return { line, cells: [...text].map((symbol) => symbol.trim()) };
}

const countMarks = (rows: Row[]): number =>
  rows.flatMap(({ cells }) => cells.filter(Boolean)).length;

/** The unbroken run of rows that has the most marks, without the empty lines after it. */
function findRows(lines: Line[]): Row[] {
  const runs: Row[][] = [[]];
  for (const line of lines) {
    const row = isBorder(line.text, false) && !/^[ =]*$/.test(line.text) ? undefined : rowOf(line);
    if (row) runs.at(-1)?.push(row);
    else runs.push([]);
  }
  const rows = runs.reduce((best, run) => (countMarks(run) > countMarks(best) ? run : best));
  return rows.slice(0, rows.findLastIndex(({ cells }) => cells.length > 0) + 1);
}

/** The rows with one character to a cell, and with a space after each cell if they allow that. */
function spacings(rows: Row[]): { rows: Row[]; choice?: string }[] {
  const isSpaced = rows.every(({ cells }) => cells.every((cell, at) => !cell || at % 2 === 0));
  if (!isSpaced) return [{ rows }];
  const halved = rows.map((row) => ({ ...row, cells: row.cells.filter((_, at) => at % 2 === 0) }));
  return [
    { rows: halved, choice: 'Read each cell of the drawing as two characters wide.' },
    { rows, choice: 'Read each cell of the drawing as one character wide.' },
  ];
}

function padded(rows: Row[]): Row[] {
  const length = Math.max(MIN_SIDE, ...rows.map(({ cells }) => cells.length));
  return rows.map(({ line, cells }) => ({
    line,
    cells: Array.from({ length }, (_, at) => cells[at] ?? ''),
  }));
}

/** In a drawing, unlike in short words, most marks lie beside another of the same symbol. */
function looksLikeShips({ marks }: Drawing): boolean {
  const joined = marks.filter(({ col, row, symbol }) =>
    marks.some(
      (other) =>
        other.symbol === symbol && Math.abs(other.col - col) + Math.abs(other.row - row) === 1,
    ),
  );
  return joined.length > marks.length / 2;
}

/** Every way to see the drawing, since each empty line above it may be a row of water or a gap. */
export function findBlankWaterDrawing(lines: Line[]): Drawing[] {
  const found = findRows(lines);
  if (countMarks(found) > MAX_MARKS) return [];
  const emptyLines = found.findIndex(({ cells }) => cells.length > 0);
  const topRows = Array.from({ length: Math.min(emptyLines, MAX_SIDE) + 1 }, (_, count) => count);
  return topRows.flatMap((count) =>
    spacings(found.slice(emptyLines - count)).flatMap(({ rows, choice }) => {
      const drawing = readBlock({ rows: padded(rows) }, false);
      const top =
        emptyLines > 0 && `Took ${counted(count, 'empty line')} above the drawing as water.`;
      return drawing && looksLikeShips(drawing)
        ? { ...drawing, choices: [top || [], choice ?? []].flat() }
        : [];
    }),
  );
}
