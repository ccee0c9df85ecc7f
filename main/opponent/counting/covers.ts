import type { Placement } from './board';
import type { Budget } from './budget';
import { unshotCount, type Evidence } from './evidence';

/** A ship of some group, lying on a placement. */
export interface Berth {
  group: number;
  placement: Placement;
  /** How many of its cells are unshot. */
  open: number;
  /** Summed by `walk`: the layouts of every cover that uses this berth. */
  layouts: number;
}

/**
 * Called with a cover in place. `namings` is the number of ways to name its ships. Returns how
 * many layouts the cover stands for.
 */
type CoverVisitor = (namings: number) => number;

interface Walk {
  budget: Budget;
  visit: CoverVisitor;
  isNegligible?: (namings: number) => boolean;
}

const STEPS_PER_PLACING = 12;

/** A board being filled with ships, and the search for covers: ways to explain every hit. */
export class Covers {
  /** Every berth that lies over a hit. */
  readonly berths: Berth[] = [];
  readonly placed: Berth[] = [];
  /** By group: the ships not yet placed. */
  readonly left: number[];
  /** The most constrained hit comes first. A berth is listed under the first hit that it covers. */
  private readonly hits: { claim: number; berths: Berth[] }[];
  private readonly claimed: Int8Array;
  /** Unshot cells that the ships not yet placed will take up. */
  private open: number;

  constructor(readonly evidence: Evidence) {
    const { board, marks, hits, groups } = evidence;
    this.left = groups.map((group) => group.count);
    this.claimed = new Int8Array(board.pointCount);
    this.open = groups.reduce((sum, { count, length }) => sum + count * length, -hits.length);

    const explanations = new Array<number>(board.cellCount).fill(0);
    for (const { struck } of groups) {
      for (const { cells } of struck) for (const cell of cells) explanations[cell]!++;
    }
    const ordered = [...hits].sort((a, b) => explanations[a]! - explanations[b]!);
    this.hits = ordered.map((cell) => ({ claim: board.claimOf[cell]!, berths: [] }));

    const turns = new Array<number>(board.cellCount).fill(hits.length);
    ordered.forEach((cell, turn) => (turns[cell] = turn));
    groups.forEach(({ struck }, group) => {
      for (const placement of struck) {
        const berth = { group, placement, open: unshotCount(placement, marks), layouts: 0 };
        let first = hits.length;
        for (const cell of placement.cells) first = Math.min(first, turns[cell]!);
        this.berths.push(berth);
        this.hits[first]!.berths.push(berth);
      }
    });
  }

  fits({ claims }: Placement): boolean {
    for (let i = 0; i < claims.length; i++) if (this.claimed[claims[i]!] === 1) return false;
    return true;
  }

  place(berth: Berth): void {
    this.placed.push(berth);
    this.occupy(berth, 1);
  }

  /** Places a ship that has not been hit. */
  placeClear(group: number, placement: Placement): void {
    this.place({ group, placement, open: placement.cells.length, layouts: 0 });
  }

  /** Takes off the ship placed last. */
  lift(): Berth {
    const berth = this.placed.pop()!;
    this.occupy(berth, -1);
    return berth;
  }

  /** Makes `walk` try the berths of each hit in ascending order of `rank`. */
  prefer(rank: (berth: Berth) => number): void {
    const ranks = new Map(this.berths.map((berth) => [berth, rank(berth)]));
    for (const { berths } of this.hits) berths.sort((a, b) => ranks.get(a)! - ranks.get(b)!);
  }

  /**
   * Visits each way to cover the hits still bare with the ships still left, and returns the sum
   * of what `visit` returned. The sum is incomplete if the budget ends up exhausted. Covers that
   * are begun so that `isNegligible` holds are left out.
   */
  walk(budget: Budget, visit: CoverVisitor, isNegligible?: (namings: number) => boolean): number {
    return this.walkFrom(0, 1, { budget, visit, isNegligible });
  }

  /**
   * The ways to place the ships still left on clear water, if they could not clash and each had
   * at least `fewest` placements.
   */
  looseWays(fewest = 0): number {
    const { groups } = this.evidence;
    let ways = 1;
    for (let group = 0; group < groups.length; group++) {
      const placements = Math.max(fewest, groups[group]!.clear.length);
      for (let ship = this.left[group]!; ship > 0; ship--) ways *= placements;
    }
    return ways;
  }

  private walkFrom(hit: number, namings: number, walk: Walk): number {
    const { hits, left, claimed } = this;
    while (hit < hits.length && claimed[hits[hit]!.claim] === 1) hit++;
    if (hit === hits.length) return walk.visit(namings);
    if (walk.isNegligible?.(namings)) return 0;

    const { berths } = hits[hit]!;
    walk.budget.spend(berths.length);
    let total = 0;
    for (let i = 0; i < berths.length; i++) {
      const berth = berths[i]!;
      const ships = left[berth.group]!;
      if (ships === 0 || berth.open > this.open || !this.fits(berth.placement)) continue;
      walk.budget.spend(STEPS_PER_PLACING);
      this.place(berth);
      const layouts = this.walkFrom(hit + 1, namings * ships, walk);
      this.lift();
      berth.layouts += layouts;
      total += layouts;
      if (walk.budget.exhausted) break;
    }
    return total;
  }

  private occupy({ group, placement: { claims }, open }: Berth, change: 1 | -1): void {
    for (let i = 0; i < claims.length; i++) this.claimed[claims[i]!]! += change;
    this.left[group]! -= change;
    this.open -= change * open;
  }
}
