import type { Budget } from '../counting/budget';
import type { LayoutRows } from './layout-rows';
import { LayoutStack } from './layout-stack';
import type { Memo } from './memo';

/** A shot is considered only if it has this share of the greatest worth. */
const LEAST_SHARE = 0.6;

/** Below this, the greedy shot is as good as any and quicker to work out than to look up. */
const FEWEST_ROWS_SEARCHED = 3;
const STEPS_PER_POSITION = 30;

export interface JudgedShot {
  cell: number;
  /** Summed over all layouts. */
  misses: number;
}

/**
 * Plays games out against every layout at once, and totals their misses: the hits are the same
 * whatever is done. At depth 0 each shot is the greedy one. At each greater depth, it is the one
 * that does best when followed by play at the depth below.
 */
export class Lookahead {
  /** By width. A hit moves layouts to the stack below. */
  private readonly stacks: LayoutStack[];
  private readonly width: number;
  private readonly size: number;

  /** `breadths` says how many of the best shots so far are compared at each depth. */
  constructor(
    { width, rows }: LayoutRows,
    private readonly breadths: number[],
    private readonly budget: Budget,
    private readonly memo: Memo,
  ) {
    this.stacks = Array.from({ length: width + 1 }, (_, each) => new LayoutStack(each, budget));
    this.width = width;
    this.stacks[width]!.load(rows);
    this.size = this.stacks[width]!.size;
  }

  /** The shots worth comparing now, the greedy one first. A certain hit is returned alone. */
  likelyShots(): number[] {
    return this.shortlist(this.width, this.size);
  }

  /** Shots to make now, the best first. Those that the budget does not reach are left out. */
  judge(cells: number[], depth: number): JudgedShot[] {
    return this.compare(this.width, this.size, cells, depth);
  }

  private shortlist(width: number, size: number): number[] {
    const stack = this.stacks[width]!;
    stack.resize(size);
    const greedy = stack.greedyShot();
    return stack.isCertain(greedy) ? [greedy] : stack.likelyShots(this.breadths[0]!, LEAST_SHARE);
  }

  private compare(width: number, size: number, cells: number[], depth: number): JudgedShot[] {
    const judged: JudgedShot[] = [];
    for (const cell of cells.slice(0, this.breadths[depth])) {
      const misses = this.missesAfter(width, size, cell, depth);
      if (this.budget.exhausted) break;
      judged.push({ cell, misses });
    }
    return judged.sort((a, b) => a.misses - b.misses);
  }

  private misses(width: number, size: number, depth: number): number {
    if (size < 2 || width === 0 || this.budget.exhausted) return 0;
    this.budget.spend(STEPS_PER_POSITION);
    const stack = this.stacks[width]!;
    stack.resize(size);
    if (size < FEWEST_ROWS_SEARCHED) return this.missesAfter(width, size, stack.greedyShot(), 0);

    const keyA = (stack.keyA + depth) | 0;
    const { keyB } = stack;
    const known = this.memo.get(keyA, keyB);
    if (known >= 0) return known;
    const cell = this.choose(width, size, depth);
    const misses = this.missesAfter(width, size, cell, depth);
    this.memo.set(keyA, keyB, misses);
    return misses;
  }

  private choose(width: number, size: number, depth: number): number {
    if (depth === 0) return this.stacks[width]!.greedyShot();
    let cells = this.shortlist(width, size);
    const greedy = cells[0]!;
    for (let below = 0; below < depth && cells.length > 1; below++) {
      cells = this.compare(width, size, cells, below).map(({ cell }) => cell);
    }
    return cells[0] ?? greedy;
  }

  private missesAfter(width: number, size: number, cell: number, depth: number): number {
    const stack = this.stacks[width]!;
    const below = this.stacks[width - 1]!;
    stack.resize(size);
    const missing = stack.separate(cell);
    stack.resize(missing);
    let misses = stack.layouts;
    if (size - missing > 1) {
      for (let rest = stack.answers(missing, size, cell); rest !== 0; rest &= rest - 1) {
        stack.copyAfterHit(missing, size, cell, 31 - Math.clz32(rest & -rest), below);
        misses += this.misses(width - 1, below.size, depth);
      }
    }
    return misses + this.misses(width, missing, depth);
  }
}
