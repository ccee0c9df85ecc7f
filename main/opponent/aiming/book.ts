// The opening book for Funkit rules, which scripts/opponent/write-book.ts works out.
import { PRESETS, sameBoardAndShips } from '../../../common/rules';
import { HIT, MISS, UNSHOT, type Evidence } from '../counting/evidence';
import tree from './funkit-book.json';

// A tree is the cell to shoot as one digit, the tree after a miss, and the tree after a hit.
export const CELL_RADIX = 36;
/** Stands for a tree where the book ends. */
export const END = '.';

const { columns, rows } = PRESETS.funkit;
const CELLS = Array.from({ length: columns * rows }, (_, cell) => cell);

const mirrored = (cell: number): number => cell + columns - 1 - 2 * (cell % columns);
const turned = (cell: number): number => CELLS.length - 1 - cell;
/** Each is its own inverse. */
const SYMMETRIES = [
  (cell: number): number => cell,
  mirrored,
  turned,
  (cell: number): number => turned(mirrored(cell)),
];

function readBook(): Map<string, number> {
  const pages = new Map<string, number>();
  let at = 0;
  const read = (marks: number[]): void => {
    const digit = tree[at++]!;
    if (digit === END) return;
    const cell = parseInt(digit, CELL_RADIX);
    pages.set(marks.join(''), cell);
    for (const mark of [MISS, HIT]) read(marks.map((old, i) => (i === cell ? mark : old)));
  };
  read(CELLS.map(() => UNSHOT));
  return pages;
}

let book: Map<string, number> | undefined;

/** The book's shots for this position and its mirror images. Empty if it has none. */
export function bookShots({ board: { rules }, marks }: Evidence): number[] {
  if (!sameBoardAndShips(rules, PRESETS.funkit) || rules.announceSunk || !rules.shipsMayTouch) {
    return [];
  }
  const pages = (book ??= readBook());
  const shots = SYMMETRIES.flatMap((map) => {
    const shot = pages.get(CELLS.map((cell) => marks[map(cell)]).join(''));
    return shot === undefined ? [] : [map(shot)];
  });
  return [...new Set(shots)];
}
