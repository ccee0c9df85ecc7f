import { isMistake, type Grade, type ShotReview } from '../../../common/api/views/coach';
import { cellAt, cellIndex, cellName, isOnBoard, type Cell } from '../../../common/cells';
import { ok, refuse, type Refusal, type Result } from '../../../common/result';
import { isHit } from '../../../common/shots';
import { seededRandom } from '../../engine/random';
import { admiralChoices, volleyOf } from '../aiming/levels';
import { unshotCells, type Evidence } from '../counting/evidence';
import { IMPOSSIBLE } from '../counting/read-position';
import type { PlayedTurns } from '../opponent';
import { oddsOf } from './odds';
import { reasonFor } from './reasons';
import { maxBy } from './statistics';
import { readTurns, type PastTurn } from './turns';

/** The least share of the best chance that earns each grade. Good is the Captain's standard. */
const LEAST_SHARE = { best: 0.95, good: 0.7, 'small-mistake': 0.35 };

/** Every single shot that the Admiral might make, or the cells of one of its volleys. */
const admiralCalls = (evidence: Evidence, count: number): number[] | undefined =>
  count === 1 ? admiralChoices(evidence) : volleyOf('admiral', evidence, count, seededRandom(0));

/**
 * The likeliest cell is not always the best shot, so a shot is a mistake only if it also falls well
 * short of the Admiral's. `admiralChance` is slow, and is asked only when it matters.
 */
function gradeOf(chance: number, bestChance: number, admiralChance: () => number): Grade {
  if (chance >= LEAST_SHARE.best * bestChance) return 'best';
  if (chance >= LEAST_SHARE.good * bestChance) return 'good';
  if (chance > 0 && chance >= LEAST_SHARE.good * admiralChance()) return 'good';
  return chance >= LEAST_SHARE['small-mistake'] * bestChance ? 'small-mistake' : 'big-mistake';
}

/** Judges each of a turn's calls on what was known before the turn. Undefined if no layout fits. */
function reviewTurn({ evidence, calls }: PastTurn): ShotReview[] | undefined {
  const odds = oddsOf(evidence);
  if (!odds) return undefined;
  const chanceAt = (cell: number): number => odds.chances[cell]!;
  const passedOver = unshotCells(evidence).filter((cell) => !calls.includes(cell));
  let admiral: number[] | undefined;
  const admiralChance = (): number =>
    Math.min(...(admiral ??= admiralCalls(evidence, calls.length) ?? []).map(chanceAt));
  return calls.map((call) => {
    // The call comes first, so that no other cell is held up as better when they are equal.
    const best = maxBy([call, ...passedOver], chanceAt);
    const [chance, bestChance] = [chanceAt(call), chanceAt(best)];
    const grade = gradeOf(chance, bestChance, admiralChance);
    const reason = isMistake(grade) ? reasonFor({ evidence, odds, call, best, calls }) : undefined;
    return { odds, chance, best: cellAt(evidence.board.rules, best), bestChance, grade, reason };
  });
}

/** A player will not believe that a volley of hits had a mistake in it, unless they are told why. */
const excuseIfUnexplained = (shot: ShotReview): ShotReview =>
  isMistake(shot.grade) && !shot.reason ? { ...shot, grade: 'good' } : shot;

export function review(
  played: PlayedTurns,
  onProgress: (shot: ShotReview) => void,
): Result<ShotReview[], Refusal> {
  const turns = readTurns(played);
  if (!turns.ok) return turns;
  const reviews: ShotReview[] = [];
  for (const turn of turns.value) {
    const judged = reviewTurn(turn);
    if (!judged) return refuse(IMPOSSIBLE);
    const fired = played.shots.slice(reviews.length, reviews.length + judged.length);
    const isVolleyOfHits = played.rules.salvo && fired.every(isHit);
    for (const shot of isVolleyOfHits ? judged.map(excuseIfUnexplained) : judged) {
      reviews.push(shot);
      onProgress(shot);
    }
  }
  return ok(reviews);
}

/** Judges `cell` as if it had been fired in place of shot number `shot`, counted from 0. */
export function reviewInstead(
  played: PlayedTurns,
  shot: number,
  cell: Cell,
): Result<ShotReview, Refusal> {
  const turns = readTurns(played);
  if (!turns.ok) return turns;
  const turn = turns.value.findLast(({ evidence }) => evidence.order.length <= shot);
  if (!turn || shot >= played.shots.length) {
    return refuse({ code: 'no-shot', message: `That game has no shot ${shot + 1}.` });
  }
  const { evidence } = turn;
  const place = shot - evidence.order.length;
  const call = cellIndex(played.rules, cell);
  const calls = turn.calls.with(place, call);
  const isTaken = evidence.order.includes(call) || new Set(calls).size < calls.length;
  if (isTaken || !isOnBoard(played.rules, cell)) {
    const message = `${cellName(cell)} was not open for that shot. Choose another cell.`;
    return refuse({ code: 'not-open', message });
  }
  const judged = reviewTurn({ evidence, calls });
  return judged ? ok(judged[place]!) : refuse(IMPOSSIBLE);
}
