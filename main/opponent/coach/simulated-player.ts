import { NO_HABITS } from '../../../common/habits';
import type { Level } from '../../../common/players';
import { pick, type Random } from '../../engine/random';
import { quickShots } from '../aiming/admiral';
import { volleyOf } from '../aiming/levels';
import { Budget } from '../counting/budget';
import { estimateOdds } from '../counting/estimate';
import type { Evidence } from '../counting/evidence';

const MOVE_STEPS = 1_000_000;
const SCORING_STEPS_PER_PLACEMENT = 12;

/**
 * A level, for playing hundreds of games. It shoots as it does in the app, except that the Admiral
 * leaves out its slow look-ahead. Some layout must fit the evidence that it is given.
 */
export class SimulatedPlayer {
  /** The work done so far, in the steps of a `Budget`. */
  steps = 0;

  constructor(
    private readonly level: Level,
    private readonly random: Random,
    private readonly habits = NO_HABITS,
  ) {}

  volley(evidence: Evidence, count: number): number[] {
    const budget = new Budget(MOVE_STEPS);
    const cells =
      this.level === 'admiral' && count === 1
        ? [pick(this.random, quickShots(estimateOdds(evidence, budget)!))]
        : volleyOf(this.level, evidence, count, this.random, this.habits, budget)!;
    this.steps +=
      budget.spent + count * SCORING_STEPS_PER_PLACEMENT * evidence.board.placementCount;
    return cells;
  }

  readonly shoot = (evidence: Evidence): number => this.volley(evidence, 1)[0]!;
}
