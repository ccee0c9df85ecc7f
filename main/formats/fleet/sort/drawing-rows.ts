// The ways that people separate the cells of a drawn row.
import { splitFields } from './header';
import type { Line } from '../types';
import { SHIP_WORDS } from '../vocabulary';

export const MIN_ROWS = 3;

const MAX_ROW_LENGTH = 300;
const MIN_LABELS = 5;

const LABEL_SEQUENCES = [
  'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  '1234567891011121314151617181920',
  '12345678901234567890',
  '01234567891011121314151617181920',
];

export interface Row {
  line: Line;
  /** Empty for a blank line. */
  cells: string[];
}

/** Rows that follow one another, and the line of column labels above them. */
export interface Block {
  labels?: Row;
  rows: Row[];
}

/** Undefined for a line that is not split in this way. */
type Splitter = (text: string, labels: Row | undefined) => string[] | undefined;

const delimited =
  (delimiter: string): Splitter =>
  (text) => {
    const ruled = text.replace(/[│┃║]/g, '|');
    if (!ruled.includes(delimiter)) return undefined;
    const inner =
      delimiter === '|'
        ? ruled.trim().replace(/^\||\|$/g, '')
        : ruled.replace(/^ *\[+|\]+,? *$/g, '');
    return splitFields(inner, delimiter).map((cell) =>
      cell.replace(/["'`]|\*\*|(?<=\d)\.0\b/g, '').trim(),
    );
  };

/** A word such as "Battleship" also splits into ten cells, but has no repeated symbol for water. */
const isWord = (cells: string[]): boolean =>
  cells.every((cell) => /^[\p{L}\d-]$/u.test(cell)) &&
  cells.filter((cell) => /\p{L}/u.test(cell)).length >= 2 &&
  new Set(cells).size >= cells.length * 0.75;

/** `. . X X`, `..XX`, `3 |..XX|` and `[ ][X]` */
const spaced: Splitter = (text) => {
  const parts = text
    .replace(/\[ \]/g, ' . ')
    .split(/[\s|│┃║:[\]()"',]+/)
    .filter(Boolean);
  if (parts.length > 3) return parts.some((part) => part.length > 3) ? undefined : parts;
  const [longest, ...others] = parts.toSorted((a, b) => b.length - a.length);
  if (!others.every((part) => labelValue(part) !== undefined)) return undefined;
  const cells = parts.flatMap((part) => (part === longest ? [...part] : part));
  return isWord(cells) && firstLabel(cells) < 0 ? undefined : cells;
};

/** Water left blank, so that a mark's column is the label that it stands under. */
const aligned: Splitter = (text, labels) => {
  if (!labels) return spaced(text, labels);
  const columns = [...labels.line.text.matchAll(/\w+/g)];
  const cells = ['', ...columns.map(() => '')];
  for (const { 0: mark, index } of text.matchAll(/^ *\w\w?\b|[^\s|│]/g)) {
    const at = index + mark.length - 1;
    const column = columns.findIndex((c) => at >= c.index && at < c.index + c[0].length);
    if (column < 0 && at >= (columns[0]?.index ?? 0)) return undefined;
    cells[column + 1] += mark.trim();
  }
  return cells;
};

export const SPLITTERS: Splitter[] = [...['\t', ';', ',', '|'].map(delimited), spaced, aligned];

/** A row's number from 0 or 1, or its letter counted from 1. */
export function labelValue(label: string): number | undefined {
  const [, digits, letter] = /^(?:(\d\d?)|([a-z]))[.)]?$/i.exec(label) ?? [];
  if (letter) return parseInt(letter, 36) - 9;
  return digits ? Number(digits) : undefined;
}

/** Where the column labels start among the cells, after any corner; -1 if these are not labels. */
export function firstLabel(cells: string[]): number {
  const areLabels = (from: number): boolean => {
    const joined = cells.slice(from).join('').toUpperCase();
    return joined.length >= MIN_LABELS && LABEL_SEQUENCES.some((all) => all.startsWith(joined));
  };
  const start = cells.findIndex(Boolean);
  if (areLabels(start)) return start;
  return !/^\d/.test(cells[start] ?? '') && areLabels(start + 1) ? start + 1 : -1;
}

const isSymbol = (cell: string): boolean =>
  [...cell].length <= 1 ||
  /^(\d\d?[.)]?|(.)\2|-1)$/u.test(cell) ||
  SHIP_WORDS.has(cell.toLowerCase().replace(/ /g, ''));

/** A row with one slip in it stays in its drawing, so that the slip is reported. */
function belongsTo({ labels, rows }: Block, cells: string[]): boolean {
  const slips = cells.filter((cell) => !isSymbol(cell)).length;
  const model = labels ?? rows[MIN_ROWS - 1];
  const isAlike = cells.length === model?.cells.length && cells.filter(Boolean).length >= 3;
  return slips === 0 || (slips === 1 && isAlike);
}

/** `+--+--+`, `|---|---|` and the like. Plain dashes are a border unless they are the water. */
export function isBorder(text: string, dashesAreWater: boolean): boolean {
  if (!/^[\s\-+=|:\u2500-\u257f]+$/.test(text) || !/[-=─━═]/.test(text)) return false;
  return !dashesAreWater || /[+=─━═]|\|[ :]*---[ :]*\|/.test(text);
}

export function findBlocks(lines: Line[], split: Splitter, dashesAreWater: boolean): Block[] {
  let block: Block = { rows: [] };
  const blocks = [block];
  const startBlock = (labels?: Row): void => {
    if (block.rows.length === 0) blocks.pop();
    blocks.push((block = { labels, rows: [] }));
  };
  for (const line of lines) {
    const { text } = line;
    if (text.length <= MAX_ROW_LENGTH && isBorder(text, dashesAreWater)) continue;
    if (/^ *$/.test(text)) {
      if (block.rows.length > 0) block.rows.push({ line, cells: [] });
      continue;
    }
    const cells = text.length > MAX_ROW_LENGTH ? undefined : split(text, block.labels);
    if (cells && firstLabel(cells) >= 0) startBlock({ line, cells });
    else if (cells && belongsTo(block, cells)) block.rows.push({ line, cells });
    else startBlock();
  }
  return blocks;
}
