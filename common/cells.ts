/** Counted from 0, from the north-west corner. */
export interface Cell {
  col: number;
  row: number;
}

export interface BoardSize {
  columns: number;
  rows: number;
}

const LETTER_A = 'A'.charCodeAt(0);

export const columnName = (col: number): string => String.fromCharCode(LETTER_A + col);

/** `B7`. A cell so far off the board that it has no such name is spelled out. */
export const cellName = ({ col, row }: Cell): string =>
  col >= 0 && col < 26 && row >= 0
    ? `${columnName(col)}${row + 1}`
    : `column ${col + 1}, row ${row + 1}`;

/** Reads a call as people type it: `B7`, `b 7`, `B-7`, `7b`. It may lie off any given board. */
export function parseCell(text: string): Cell | undefined {
  const call = text.trim().toUpperCase();
  const [, letter, digits] =
    /^([A-Z])[ ,-]{0,3}(\d{1,3})$/.exec(call.replace(/^(\d{1,3})[ ,-]{0,3}([A-Z])$/, '$2$1')) ?? [];
  if (letter === undefined) return undefined;
  return { col: letter.charCodeAt(0) - LETTER_A, row: Number(digits) - 1 };
}

/** Reads one call or several, separated by spaces or commas: `B7 c3, 4d`. */
export function parseCells(text: string): Cell[] | undefined {
  const call = /[A-Z][ ,-]{0,3}\d{1,3}|\d{1,3}[ ,-]{0,3}[A-Z]/gi;
  const cells = (text.match(call) ?? []).flatMap((each) => parseCell(each) ?? []);
  return cells.length > 0 && /^[\s,;]*$/.test(text.replace(call, '')) ? cells : undefined;
}

export const sameCell = (a: Cell, b: Cell): boolean => a.col === b.col && a.row === b.row;

export const isOnBoard = (board: BoardSize, { col, row }: Cell): boolean =>
  col >= 0 && row >= 0 && col < board.columns && row < board.rows;

/** A cell's place in any per-cell list: row by row, north-west first. */
export const cellIndex = (board: BoardSize, { col, row }: Cell): number =>
  row * board.columns + col;

export const cellAt = (board: BoardSize, index: number): Cell => ({
  col: index % board.columns,
  row: Math.floor(index / board.columns),
});

export const allCells = (board: BoardSize): Cell[] =>
  Array.from({ length: board.columns * board.rows }, (_, index) => cellAt(board, index));

/** `A1 to J10` */
export const boardExtent = ({ columns, rows }: BoardSize): string =>
  `A1 to ${cellName({ col: columns - 1, row: rows - 1 })}`;
