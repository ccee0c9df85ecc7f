import { cellAt, type Cell } from '../../common/cells';
import type { Advice } from '../../common/api/views/coach';
import type { Habits } from '../../common/habits';
import type { Level } from '../../common/players';
import { ok, refuse, type Refusal, type Result } from '../../common/result';
import { seededRandom } from '../engine/random';
import type { Evidence } from './counting/evidence';
import { countingBudget, countLayouts, type LayoutCounts } from './counting/exact-count';
import { hideFleet } from './hiding/hide-fleet';
import { volleyOf } from './aiming/levels';
import { oddsOf } from './coach/odds';
import type { Position, Turn } from './opponent';
import { improveLayout } from './coach/improve-layout';
import { rateLayout } from './coach/rate-layout';
import { IMPOSSIBLE, readPosition } from './counting/read-position';
import { review, reviewInstead } from './coach/review';
import { skill } from './coach/skill';

/** A few seconds. */
const EXACT_STEPS = 600_000_000;

const TOO_MANY: Refusal<'too-many'> = {
  code: 'too-many',
  message:
    'Too many layouts fit these answers to count them exactly. Ask without the counts, or later in the game.',
};

/** `work` returns undefined on finding that no layout fits. */
function inPosition<T>(
  position: Position,
  work: (evidence: Evidence) => T | undefined,
): Result<T, Refusal> {
  const evidence = readPosition(position);
  if (!evidence.ok) return evidence;
  const result = work(evidence.value);
  return result === undefined ? refuse(IMPOSSIBLE) : ok(result);
}

function aim(
  level: Level,
  evidence: Evidence,
  { count = 1 }: Turn,
  seed: number,
  habits?: Habits,
): Cell[] | undefined {
  const cells = volleyOf(level, evidence, count, seededRandom(seed), habits);
  return cells?.map((cell) => cellAt(evidence.board.rules, cell));
}

export const chooseVolley = (
  turn: Turn,
  level: Level,
  seed: number,
  habits?: Habits,
): Result<Cell[], Refusal> =>
  inPosition(turn, (evidence) => aim(level, evidence, turn, seed, habits));

const advise = (turn: Turn, seed: number): Result<Advice, Refusal> =>
  inPosition(turn, (evidence) => {
    const odds = oddsOf(evidence);
    const shots = odds && aim('admiral', evidence, turn, seed);
    return odds && shots && { ...odds, shots };
  });

/** Always possible on a preset's board. Under house rules it may be refused as too much work. */
export function countExactly(position: Position): Result<LayoutCounts, Refusal> {
  const evidence = readPosition(position);
  if (!evidence.ok) return evidence;
  const counts = countLayouts(evidence.value, countingBudget(position.rules, EXACT_STEPS));
  if (!counts || counts.layouts > Number.MAX_SAFE_INTEGER) return refuse(TOO_MANY);
  return counts.layouts === 0 ? refuse(IMPOSSIBLE) : ok(counts);
}

/** All that a worker can be asked. Each is also handed a progress callback, after its arguments. */
export const TASKS = {
  chooseVolley,
  hideFleet,
  advise,
  review,
  reviewInstead,
  skill,
  rateLayout,
  improveLayout,
};
