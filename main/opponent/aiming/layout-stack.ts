import { MAX_SIDE } from '../../../common/rules';
import type { Budget } from '../counting/budget';
import {
  CELL_MASK,
  HASH,
  hashSlot,
  HEADER,
  LAYOUTS,
  LENGTH_MASK,
  LENGTH_SHIFT,
  scramble,
  SHIP_MASK,
  UNHIT_FLAG,
} from './layout-rows';

/** Short ships are the hardest to find, so a chance of finding one counts for more. */
const STRUCK_WORTH = 10;
const UNHIT_WORTH = [0, 40, 40, 18, 13];
const WORTH = Int32Array.from({ length: 2 * (LENGTH_MASK + 1) }, (_, kind) =>
  kind > LENGTH_MASK ? (UNHIT_WORTH[kind & LENGTH_MASK] ?? STRUCK_WORTH) : STRUCK_WORTH,
);

/** The answer to a hit that sinks nothing. The answer to one that does is the ship's length. */
const PLAIN_HIT = 0;

/**
 * Layouts that all have `width` unshot cells. The first `size` rows are the ones still possible,
 * and their totals are kept up to date. A miss only reorders rows and shrinks `size`, so it is
 * undone by growing again.
 */
export class LayoutStack {
  size = 0;
  layouts = 0;
  /** Together they identify the possible rows, in any order. */
  keyA = 0;
  keyB = 0;

  private rows: Int32Array;
  private readonly stride: number;
  private readonly counts = new Int32Array(MAX_SIDE * MAX_SIDE);
  private readonly worths = new Int32Array(MAX_SIDE * MAX_SIDE);
  /** Every cell in any row, once each. */
  private readonly cells = new Uint8Array(MAX_SIDE * MAX_SIDE);
  private cellCount = 0;

  constructor(
    width: number,
    private readonly budget: Budget,
  ) {
    this.stride = HEADER + width;
    this.rows = new Int32Array(0);
  }

  load(rows: Int32Array): void {
    this.rows = rows;
    this.start(rows.length / this.stride);
  }

  resize(size: number): void {
    if (size < this.size) this.tally(size, this.size, -1);
    else this.tally(this.size, size, 1);
    this.size = size;
  }

  isCertain(cell: number): boolean {
    return this.counts[cell] === this.layouts;
  }

  /** A certain hit, or else the cell of most worth. Ties go to the first cell of the board. */
  greedyShot(): number {
    let best = 0;
    let bestRank = -1;
    for (let i = 0; i < this.cellCount; i++) {
      const cell = this.cells[i]!;
      const rank = this.counts[cell] === this.layouts ? 2 ** 30 : this.worths[cell]!;
      if (rank > bestRank || (rank === bestRank && cell < best)) {
        best = cell;
        bestRank = rank;
      }
    }
    this.budget.spend(this.cellCount);
    return best;
  }

  /** Up to `most` cells with at least `share` of the greatest worth, the greatest first. */
  likelyShots(most: number, share: number): number[] {
    const { worths } = this;
    const least = share * worths[this.greedyShot()]!;
    const likely: number[] = [];
    for (let i = 0; i < this.cellCount; i++) {
      if (worths[this.cells[i]!]! >= least) likely.push(this.cells[i]!);
    }
    this.budget.spend(16 * likely.length);
    return likely.sort((a, b) => worths[b]! - worths[a]! || a - b).slice(0, most);
  }

  /** Moves the rows with a ship on `cell` to the end, and returns how many others there are. */
  separate(cell: number): number {
    const { rows, stride } = this;
    let end = this.size * stride;
    for (let row = 0; row < end;) {
      if (this.slotOn(row, cell) < 0) {
        row += stride;
        continue;
      }
      end -= stride;
      for (let i = 0; i < stride; i++) {
        const moved = rows[row + i]!;
        rows[row + i] = rows[end + i]!;
        rows[end + i] = moved;
      }
    }
    this.budget.spend(this.size * stride);
    return end / stride;
  }

  /** The answers that rows `from` to `to` give to a hit on `cell`, as a set of bits. */
  answers(from: number, to: number, cell: number): number {
    let answers = 0;
    for (let row = from * this.stride; row < to * this.stride; row += this.stride) {
      answers |= 1 << this.answerOf(row, this.rows[this.slotOn(row, cell)]!);
    }
    return answers;
  }

  /** Fills `next`, which is one narrower, with those of rows `from` to `to` that give `answer`. */
  copyAfterHit(from: number, to: number, cell: number, answer: number, next: LayoutStack): void {
    const { rows, stride } = this;
    const room = (to - from) * next.stride;
    if (next.rows.length < room) next.rows = new Int32Array(2 * room);
    const copies = next.rows;
    let copy = 0;
    for (let row = from * stride; row < to * stride; row += stride) {
      const struck = rows[this.slotOn(row, cell)]!;
      if (this.answerOf(row, struck) !== answer) continue;
      let hash = 0;
      let at = copy + HEADER;
      for (let i = row + HEADER; i < row + stride; i++) {
        let slot = rows[i]!;
        if (slot === struck) continue;
        if (((slot ^ struck) & SHIP_MASK) === 0) slot &= ~UNHIT_FLAG;
        copies[at++] = slot;
        hash = (hash + hashSlot(slot)) | 0;
      }
      copies[copy + LAYOUTS] = rows[row + LAYOUTS]!;
      copies[copy + HASH] = hash;
      copy = at;
    }
    this.budget.spend(2 * (to - from) * stride);
    next.start(copy / next.stride);
  }

  private start(size: number): void {
    const { rows, stride, cells, counts, worths } = this;
    for (let i = 0; i < this.cellCount; i++) counts[cells[i]!] = worths[cells[i]!] = 0;
    this.cellCount = this.layouts = this.keyA = this.keyB = this.size = 0;
    for (let row = 0; row < size * stride; row += stride) {
      for (let i = row + HEADER; i < row + stride; i++) {
        const cell = rows[i]! & CELL_MASK;
        if (counts[cell] === 0) cells[this.cellCount++] = cell;
        counts[cell] = 1;
      }
    }
    for (let i = 0; i < this.cellCount; i++) counts[cells[i]!] = 0;
    this.resize(size);
  }

  private tally(from: number, to: number, sign: 1 | -1): void {
    const { rows, stride, counts, worths } = this;
    for (let row = from * stride; row < to * stride; row += stride) {
      const layouts = sign * rows[row + LAYOUTS]!;
      this.layouts += layouts;
      this.keyA = (this.keyA + Math.imul(layouts, scramble(rows[row + HASH]!))) | 0;
      this.keyB = (this.keyB + Math.imul(layouts, scramble(~rows[row + HASH]! + 1))) | 0;
      for (let i = row + HEADER; i < row + stride; i++) {
        const slot = rows[i]!;
        counts[slot & CELL_MASK]! += layouts;
        worths[slot & CELL_MASK]! += Math.imul(layouts, WORTH[slot >> LENGTH_SHIFT]!);
      }
    }
    this.budget.spend((to - from) * stride);
  }

  private slotOn(row: number, cell: number): number {
    for (let i = row + HEADER; i < row + this.stride; i++) {
      if ((this.rows[i]! & CELL_MASK) === cell) return i;
    }
    return -1;
  }

  private answerOf(row: number, struck: number): number {
    const length = (struck >> LENGTH_SHIFT) & LENGTH_MASK;
    if (length === 0) return PLAIN_HIT;
    for (let i = row + HEADER; i < row + this.stride; i++) {
      const slot = this.rows[i]!;
      if (slot !== struck && ((slot ^ struck) & SHIP_MASK) === 0) return PLAIN_HIT;
    }
    return length;
  }
}
