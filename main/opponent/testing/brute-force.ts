// Slow and plain, and built on the engine alone, so that it shares no mistake with the opponent.
import { cellIndex } from '../../../common/cells';
import { covers, gapBetween, shipCells, type Fleet } from '../../../common/ships';
import { describeAnswer } from '../../../common/shots';
import { answerShot } from '../../engine/game';
import { positionsFor } from '../../engine/random-fleet';
import type { LayoutCounts } from '../counting/exact-count';
import type { Position } from '../opponent';

export function fittingFleets({ rules, shots }: Position): Fleet[] {
  const misses = shots.filter(({ result }) => result === 'miss');
  let fleets: Fleet[] = [[]];
  for (const length of rules.shipLengths) {
    const ships = positionsFor(rules, length).filter((ship) =>
      misses.every(({ cell }) => !covers(ship, cell)),
    );
    fleets = fleets.flatMap((fleet) =>
      ships
        .filter((ship) => fleet.every((other) => gapBetween(ship, other) >= +!rules.shipsMayTouch))
        .map((ship) => [...fleet, ship]),
    );
  }
  return fleets.filter((fleet) =>
    shots.every(
      (shot, turn) =>
        shot.result === 'miss' ||
        describeAnswer(rules, answerShot(rules, fleet, shots.slice(0, turn), shot.cell)) ===
          describeAnswer(rules, shot),
    ),
  );
}

export function bruteForceCounts(position: Position): LayoutCounts {
  const { rules } = position;
  const fleets = fittingFleets(position);
  const cellCounts = new Array<number>(rules.columns * rules.rows).fill(0);
  for (const cell of fleets.flat().flatMap(shipCells)) cellCounts[cellIndex(rules, cell)]!++;
  return { layouts: fleets.length, cellCounts };
}
