import { boardExtent, cellName, isOnBoard, sameCell, type Cell } from '../../common/cells';
import { ok, refuse, type Refusal, type Result } from '../../common/result';
import { fleetCellCount, type Rules } from '../../common/rules';
import {
  covers,
  describePlacementProblem,
  fleetProblems,
  shipAt,
  type Fleet,
} from '../../common/ships';
import {
  bySide,
  countHits,
  describeAnswer,
  isHit,
  otherSide,
  SIDES,
  type Answer,
  type Move,
  type Outcome,
  type Pair,
  type Shot,
  type Side,
} from '../../common/shots';
import type { Random } from './random';

/** Never changed in place. Turns, history and the winner all derive from it. */
export interface Game {
  rules: Rules;
  /** Null for a fleet across an infrared link: that side supplies its own answers. */
  fleets: Pair<Fleet | null>;
  first: Side;
  /** The shots that each side has fired. */
  shots: Pair<Shot[]>;
  resigned: Side | null;
}

export type ShotRefusal = Refusal<
  'game-over' | 'not-your-turn' | 'off-board' | 'already-shot' | 'no-answer' | 'wrong-answer'
>;

export const drawLot = (random: Random): Side => (random() < 0.5 ? 0 : 1);

export function checkFleet(rules: Rules, fleet: Fleet): Result<Fleet, Refusal<'illegal-fleet'>> {
  const problems = fleetProblems(rules, fleet);
  if (problems.length === 0) return ok(fleet);
  const message = problems.map((problem) => describePlacementProblem(rules, problem)).join(' ');
  return refuse({ code: 'illegal-fleet', message });
}

export function startGame(
  rules: Rules,
  fleets: Pair<Fleet | null>,
  first: Side,
): Result<Game, Refusal<'illegal-fleet'>> {
  for (const fleet of fleets) {
    const legal = fleet && checkFleet(rules, fleet);
    if (legal?.ok === false) return legal;
  }
  return ok({ rules, fleets, first, shots: [[], []], resigned: null });
}

const nextShooter = (rules: Rules, { side, ...shot }: Move): Side =>
  rules.hitEarnsShot && isHit(shot) ? side : otherSide(side);

/** Both sides' shots, in the order they were fired. */
export function movesOf(game: Game): Move[] {
  const moves: Move[] = [];
  const taken: Pair<number> = [0, 0];
  let side = game.first;
  for (let shot = game.shots[side][0]; shot; shot = game.shots[side][taken[side]]) {
    const move = { ...shot, side };
    moves.push(move);
    taken[side]++;
    side = nextShooter(game.rules, move);
  }
  return moves;
}

export function outcomeOf(game: Game): Outcome | null {
  if (game.resigned !== null) return { winner: otherSide(game.resigned), by: 'resignation' };
  const winner = SIDES.find((side) => countHits(game.shots[side]) === fleetCellCount(game.rules));
  return winner === undefined ? null : { winner, by: 'sinking' };
}

/** Who fires next, or null once the game is over. */
export function turnOf(game: Game): Side | null {
  if (outcomeOf(game)) return null;
  const last = movesOf(game).at(-1);
  return last ? nextShooter(game.rules, last) : game.first;
}

/** What a fleet answers to a shot at a new cell, after the `earlier` shots at it. */
export function answerShot(rules: Rules, fleet: Fleet, earlier: Shot[], cell: Cell): Answer {
  const ship = shipAt(fleet, cell);
  const struck = fleet[ship];
  if (!struck) return { result: 'miss' };
  const hits = earlier.filter((shot) => covers(struck, shot.cell)).length + 1;
  return rules.announceSunk && hits === struck.length
    ? { result: 'sunk', ship }
    : { result: 'hit' };
}

function refuseShot(game: Game, side: Side, cell: Cell): ShotRefusal | undefined {
  const turn = turnOf(game);
  if (turn === null) return { code: 'game-over', message: 'The game is over.' };
  if (turn !== side) return { code: 'not-your-turn', message: 'It is not your turn.' };
  if (!isOnBoard(game.rules, cell)) {
    const message = `${cellName(cell)} is off the board, which is ${boardExtent(game.rules)}.`;
    return { code: 'off-board', message };
  }
  const earlier = game.shots[side].find((shot) => sameCell(shot.cell, cell));
  if (!earlier) return undefined;
  const message = `You have already fired at ${cellName(cell)} (${describeAnswer(game.rules, earlier)}). Choose another cell.`;
  return { code: 'already-shot', message };
}

/** `reported` is the defender's own answer: needed if its fleet is unknown, checked if not. */
export function fire(
  game: Game,
  side: Side,
  cell: Cell,
  reported?: Answer,
): Result<Game, ShotRefusal> {
  const refusal = refuseShot(game, side, cell);
  if (refusal) return refuse(refusal);

  const { rules } = game;
  const target = game.fleets[otherSide(side)];
  const answer = target ? answerShot(rules, target, game.shots[side], cell) : reported;
  if (!answer) {
    return refuse({ code: 'no-answer', message: `Nobody answered the shot at ${cellName(cell)}.` });
  }
  if (reported && describeAnswer(rules, reported) !== describeAnswer(rules, answer)) {
    const message = `${cellName(cell)} was answered "${describeAnswer(rules, reported)}", but the fleet gives "${describeAnswer(rules, answer)}".`;
    return refuse({ code: 'wrong-answer', message });
  }
  // Built field by field, since callers may pass a whole move as its cell or its answer.
  const at = { col: cell.col, row: cell.row };
  const shot: Shot =
    answer.result === 'sunk'
      ? { cell: at, result: 'sunk', ship: answer.ship }
      : { cell: at, result: answer.result };
  const shots = bySide((each) => (each === side ? [...game.shots[each], shot] : game.shots[each]));
  return ok({ ...game, shots });
}

export const resign = (game: Game, side: Side): Game =>
  outcomeOf(game) ? game : { ...game, resigned: side };

/** Plays moves onto a game, checking each one and its answer. */
export function replay(game: Game, moves: Move[]): Result<Game, ShotRefusal> {
  let played: Result<Game, ShotRefusal> = ok(game);
  for (const move of moves) {
    if (played.ok) played = fire(played.value, move.side, move.cell, move);
  }
  return played;
}
