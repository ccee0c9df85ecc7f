// Layouts packed as rows of integers, for the look-ahead.
import { fleetCellCount } from '../../../common/rules';
import type { Budget } from '../counting/budget';
import type { PlacedShip } from '../counting/covers';
import { UNSHOT, type Evidence } from '../counting/evidence';
import { forEachLayout } from '../counting/layouts';

// A row is how many layouts it stands for, the sum of its slots' hashes, and then the slots.
export const LAYOUTS = 0;
export const HASH = 1;
export const HEADER = 2;

// A slot is one unshot cell of one ship. From the top, in bits: unhit 1, length 4, the ship's
// first cell 8, cell 8. Without announcements only the cell is filled in, as nothing else can
// change an answer.
export const CELL_MASK = 0xff;
export const SHIP_MASK = 0xfff00;
export const LENGTH_SHIFT = 16;
export const LENGTH_MASK = 0xf;
export const UNHIT_FLAG = 1 << 20;

/** Every layout has the same number of unshot cells, `width`, so every row is as long. */
export interface LayoutRows {
  width: number;
  rows: Int32Array;
}

export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return bits ^ (bits >>> 15);
}

export const hashSlot = (slot: number): number => scramble(slot + 1);

const STEPS_PER_LAYOUT = 40;

function addSlots(
  slots: number[],
  { board, marks }: Evidence,
  { placement, open }: PlacedShip,
): void {
  const { cells } = placement;
  const unhit = open === cells.length ? UNHIT_FLAG : 0;
  const ship = board.rules.announceSunk
    ? unhit | (cells.length << LENGTH_SHIFT) | (cells[0]! << 8)
    : 0;
  for (const cell of cells) if (marks[cell] === UNSHOT) slots.push(ship | cell);
}

/**
 * The layouts that fit. Those that would give the same answers from here on share a row.
 * Undefined if listing them takes more than the budget, or more than `mostRows`.
 */
export function listRows(
  evidence: Evidence,
  budget: Budget,
  mostRows: number,
): LayoutRows | undefined {
  const width = fleetCellCount(evidence.board.rules) - evidence.hits.length;
  const rows: number[] = [];
  const rowByKey = new Map<number, number>();
  forEachLayout(evidence, budget, (layout) => {
    const row = rows.length;
    rows.push(1, 0);
    for (const placedShip of layout) if (placedShip.open > 0) addSlots(rows, evidence, placedShip);
    let hash = 0;
    let check = 0;
    for (let i = row + HEADER; i < rows.length; i++) {
      hash = (hash + hashSlot(rows[i]!)) | 0;
      check = (check + hashSlot(~rows[i]!)) & 0xfffff;
    }
    const key = hash + check * 2 ** 32;
    const twin = rowByKey.get(key);
    if (twin === undefined) {
      rows[row + HASH] = hash;
      rowByKey.set(key, row);
    } else {
      rows[twin + LAYOUTS]!++;
      rows.length = row;
    }
    budget.spend(STEPS_PER_LAYOUT + 2 * width);
    if (rowByKey.size > mostRows) budget.cancel();
  });
  return budget.exhausted ? undefined : { width, rows: Int32Array.from(rows) };
}
