import { NO_HABITS, type Habits } from '../../../common/habits';
import type { Level } from '../../../common/players';
import { ok, type Refusal, type Result } from '../../../common/result';
import type { Rules } from '../../../common/rules';
import { gapBetween, type Fleet } from '../../../common/ships';
import { seededRandom, type Random } from '../../engine/random';
import { randomFleet } from '../../engine/random-fleet';
import { pickWeighted } from '../aiming/pick-weighted';
import { boardFor, type Placement } from '../counting/board';
import { earlyShots } from '../learning/early-shots';

/**
 * How strongly ships avoid the cells that a uniform draw favours. This about evens the cells out:
 * any more, and the edges would become the place to look.
 */
const CENTRE_AVOIDANCE = 2;
/** How strongly ships avoid the cells that the player shoots at early. */
const EARLY_SHOT_AVOIDANCE = 6;
const ROUNDS = 3;
/** Changing this would change the fleet that each seed gives. */
const WHOLE_TRIES = 2000;

/** Moves each ship in turn, a few times over, leaning towards the cells that get shot last. */
function disperse(rules: Rules, fleet: Fleet, { openings }: Habits, random: Random): Fleet {
  const board = boardFor(rules);
  const choices = rules.shipLengths.map((length) => board.placements.get(length)!);
  const exposure = new Array<number>(board.cellCount).fill(0);
  for (const { cells } of choices.flat()) for (const cell of cells) exposure[cell]!++;
  const danger = earlyShots(board, openings);
  const appeal = ({ cells }: Placement): number => {
    const total = (byCell: number[]): number => cells.reduce((sum, cell) => sum + byCell[cell]!, 0);
    return total(exposure) ** -CENTRE_AVOIDANCE * Math.exp(-EARLY_SHOT_AVOIDANCE * total(danger));
  };

  const minimumGap = rules.shipsMayTouch ? 0 : 1;
  const moved = [...fleet];
  for (let round = 0; round < ROUNDS; round++) {
    choices.forEach((all, ship) => {
      const others = moved.filter((_, other) => other !== ship);
      const free = all.filter((placement) =>
        others.every((other) => gapBetween(placement.ship, other) >= minimumGap),
      );
      moved[ship] = { ...pickWeighted(random, free, appeal).ship };
    });
  }
  return moved;
}

export function hideFleet(
  rules: Rules,
  level: Level,
  seed: number,
  habits = NO_HABITS,
): Result<Fleet, Refusal> {
  const random = seededRandom(seed);
  const drawn = randomFleet(rules, random, [], WHOLE_TRIES);
  if (!drawn.ok) return drawn;
  if (level === 'fleet-admiral') return ok(disperse(rules, drawn.value, habits, random));
  return level === 'admiral' ? ok(disperse(rules, drawn.value, NO_HABITS, random)) : drawn;
}
