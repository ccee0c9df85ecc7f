// Counts the ways to place up to three ships without trying them together.
//
// Ships are boxes of points. Boxes that meet in pairs all meet in one box, and in any box the even
// points outnumber the odd ones by exactly one. So a signed sum over points counts clashes, and
// inclusion and exclusion does the rest.
import type { Board, Placement } from './board';

export const MOST_LAST_SHIPS = 3;

/** Adds each placement's weight to its points. */
function spread(field: Float64Array, placements: Placement[], weights?: Float64Array): void {
  for (let i = 0; i < placements.length; i++) {
    const { points } = placements[i]!;
    const weight = weights ? weights[i]! : 1;
    for (let j = 0; j < points.length; j++) field[points[j]!]! += weight;
  }
}

/**
 * For each placement, the summed weight of whatever was spread on the field and clashes with it.
 */
function gather(field: Float64Array, placements: Placement[], sums: Float64Array): void {
  for (let i = 0; i < placements.length; i++) {
    const { points } = placements[i]!;
    let sum = 0;
    for (let j = 0; j < points.length; j++) {
      const point = points[j]!;
      sum += (1 - 2 * (point & 1)) * field[point]!;
    }
    sums[i] = sum;
  }
}

const forEachShip = <T>(make: () => T): T[] => Array.from({ length: MOST_LAST_SHIPS }, make);

export class LastShips {
  /** By ship, then point: how many of its placements lie there. */
  private readonly fields: Float64Array[];
  /** By ship, other ship, then the first's placement: how many of the other's clash with it. */
  private readonly clashes: Float64Array[][];
  private readonly pairField: Float64Array;
  private readonly ways: Float64Array;

  constructor({ pointCount, cellCount }: Board) {
    const byPlacement = (): Float64Array => new Float64Array(2 * cellCount);
    this.fields = forEachShip(() => new Float64Array(pointCount));
    this.clashes = forEachShip(() => forEachShip(byPlacement));
    this.pairField = new Float64Array(pointCount);
    this.ways = byPlacement();
  }

  /**
   * The ways to give each ship one of its `choices` without a clash. Each placement's share of
   * them, times `scale`, is added to `layoutsById`.
   */
  count(choices: Placement[][], scale: number, layoutsById: Float64Array): number {
    if (choices.length > 1) this.findClashes(choices);
    let total = 1;
    choices.forEach((placements, ship) => {
      this.findWays(choices, ship);
      total = 0;
      for (let i = 0; i < placements.length; i++) {
        total += this.ways[i]!;
        layoutsById[placements[i]!.id]! += scale * this.ways[i]!;
      }
    });
    return total;
  }

  private findClashes(choices: Placement[][]): void {
    choices.forEach((placements, other) => {
      const field = this.fields[other]!.fill(0);
      spread(field, placements);
      choices.forEach((own, ship) => {
        if (ship !== other) gather(field, own, this.clashes[ship]![other]!);
      });
    });
  }

  /** For each placement of `ship`, the ways to place the others around it. */
  private findWays(choices: Placement[][], ship: number): void {
    const { ways, clashes, fields, pairField } = this;
    const own = choices[ship]!;
    const b = (ship + 1) % choices.length;
    const c = (ship + 2) % choices.length;
    const [bChoices, cChoices] = [choices[b]!, choices[c]!];
    const [bClashes, cClashes] = [clashes[ship]![b]!, clashes[ship]![c]!];
    if (choices.length < MOST_LAST_SHIPS) {
      for (let i = 0; i < own.length; i++)
        ways[i] = b === ship ? 1 : bChoices.length - bClashes[i]!;
      return;
    }

    // First, the pairs of b and c that clash with each other and, one or both, with this ship.
    const [bField, cField] = [fields[b]!, fields[c]!];
    for (let i = 0; i < pairField.length; i++) pairField[i] = -bField[i]! * cField[i]!;
    spread(pairField, bChoices, clashes[b]![c]);
    spread(pairField, cChoices, clashes[c]![b]);
    gather(pairField, own, ways);

    let clashingPairs = 0;
    for (let i = 0; i < bChoices.length; i++) clashingPairs += clashes[b]![c]![i]!;
    for (let i = 0; i < own.length; i++) {
      const pairs = (bChoices.length - bClashes[i]!) * (cChoices.length - cClashes[i]!);
      ways[i]! += pairs - clashingPairs;
    }
  }
}
