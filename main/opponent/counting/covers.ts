import type { Placement } from './board';
import type { Budget } from './budget';
import { unshotCount, type Evidence } from './evidence';

/** A ship of some group, on one of its placements. */
export interface PlacedShip {
  group: number;
  placement: Placement;
  /** How many of its cells are unshot. */
  open: number;
  /** Summed by `walk`: the layouts of every cover that has a ship here. */
  layouts: number;
}

/**
 * Called with a cover in place. `permutations` is the number of ways to assign the fleet's ships to it. Returns how
 * many layouts the cover stands for.
 */
type CoverVisitor = (permutations: number) => number;

interface Walk {
  budget: Budget;
  visit: CoverVisitor;
  isNegligible?: (permutations: number) => boolean;
}

const STEPS_PER_PLACING = 12;

/** A board being filled with ships, and the search for covers: ways to explain every hit. */
export class Covers {
  /** Every placed ship that lies over a hit. */
  readonly placedShips: PlacedShip[] = [];
  readonly placed: PlacedShip[] = [];
  /** By group: the ships not yet placed. */
  readonly left: number[];
  /** The most constrained hit comes first. Each placed ship is listed under the first hit that it covers. */
  private readonly hits: { claim: number; placedShips: PlacedShip[] }[];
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
    this.hits = ordered.map((cell) => ({ claim: board.claimOf[cell]!, placedShips: [] }));

    const turns = new Array<number>(board.cellCount).fill(hits.length);
    ordered.forEach((cell, turn) => (turns[cell] = turn));
    groups.forEach(({ struck }, group) => {
      for (const placement of struck) {
        const placedShip = { group, placement, open: unshotCount(placement, marks), layouts: 0 };
        let first = hits.length;
        for (const cell of placement.cells) first = Math.min(first, turns[cell]!);
        this.placedShips.push(placedShip);
        this.hits[first]!.placedShips.push(placedShip);
      }
    });
  }

  fits({ claims }: Placement): boolean {
    for (let i = 0; i < claims.length; i++) if (this.claimed[claims[i]!] === 1) return false;
    return true;
  }

  place(placedShip: PlacedShip): void {
    this.placed.push(placedShip);
    this.occupy(placedShip, 1);
  }

  /** Places a ship that has not been hit. */
  placeClear(group: number, placement: Placement): void {
    this.place({ group, placement, open: placement.cells.length, layouts: 0 });
  }

  /** Takes off the ship placed last. */
  lift(): PlacedShip {
    const placedShip = this.placed.pop()!;
    this.occupy(placedShip, -1);
    return placedShip;
  }

  /** Makes `walk` try the placed ships of each hit in ascending order of `rank`. */
  prefer(rank: (placedShip: PlacedShip) => number): void {
    const ranks = new Map(this.placedShips.map((placedShip) => [placedShip, rank(placedShip)]));
    for (const { placedShips } of this.hits)
      placedShips.sort((a, b) => ranks.get(a)! - ranks.get(b)!);
  }

  /**
   * Visits each way to cover the uncovered hits with the ships not yet placed, and returns the sum
   * of what `visit` returned. The sum is incomplete if the budget ends up exhausted. A partly built
   * cover is abandoned if `isNegligible` returns true.
   */
  walk(
    budget: Budget,
    visit: CoverVisitor,
    isNegligible?: (permutations: number) => boolean,
  ): number {
    return this.walkFrom(0, 1, { budget, visit, isNegligible });
  }

  /**
   * The ways to place the ships still left on clear water, if they could not clash and each had
   * at least `fewest` placements.
   */
  independentLayouts(fewest = 0): number {
    const { groups } = this.evidence;
    let ways = 1;
    for (let group = 0; group < groups.length; group++) {
      const placements = Math.max(fewest, groups[group]!.clear.length);
      for (let ship = this.left[group]!; ship > 0; ship--) ways *= placements;
    }
    return ways;
  }

  private walkFrom(hit: number, permutations: number, walk: Walk): number {
    const { hits, left, claimed } = this;
    while (hit < hits.length && claimed[hits[hit]!.claim] === 1) hit++;
    if (hit === hits.length) return walk.visit(permutations);
    if (walk.isNegligible?.(permutations)) return 0;

    const { placedShips } = hits[hit]!;
    walk.budget.spend(placedShips.length);
    let total = 0;
    for (let i = 0; i < placedShips.length; i++) {
      const placedShip = placedShips[i]!;
      const ships = left[placedShip.group]!;
      if (ships === 0 || placedShip.open > this.open || !this.fits(placedShip.placement)) continue;
      walk.budget.spend(STEPS_PER_PLACING);
      this.place(placedShip);
      const layouts = this.walkFrom(hit + 1, permutations * ships, walk);
      this.lift();
      placedShip.layouts += layouts;
      total += layouts;
      if (walk.budget.exhausted) break;
    }
    return total;
  }

  private occupy({ group, placement: { claims }, open }: PlacedShip, change: 1 | -1): void {
    for (let i = 0; i < claims.length; i++) this.claimed[claims[i]!]! += change;
    this.left[group]! -= change;
    this.open -= change * open;
  }
}
