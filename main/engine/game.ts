import { hasBegun } from '../../common/api/views/match';
import { boardExtent, cellName, isOnBoard, sameCell, type Cell } from '../../common/cells';
import { ok, refuse, type Refusal, type Result } from '../../common/result';
import { fleetCellCount, type Rules } from '../../common/rules';
import {
  covers,
  describePlacementProblem,
  fleetProblems,
  isFleet,
  shipAt,
  type Fleet,
  type FleetState,
  type Ship,
} from '../../common/ships';
import {
  bySide,
  countHits,
  describeAnswer,
  isHit,
  otherSide,
  SIDES,
  volleysOf,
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
  fleets: Pair<FleetState>;
  first: Side;
  /** The shots that each side has fired. */
  shots: Pair<Shot[]>;
  resigned: Side | null;
}

export type ShotRefusal = Refusal<
  | 'not-started'
  | 'game-over'
  | 'not-your-turn'
  | 'wrong-count'
  | 'called-twice'
  | 'off-board'
  | 'already-shot'
  | 'no-answer'
  | 'wrong-answer'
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
  fleets: Pair<FleetState>,
  first: Side,
): Result<Game, Refusal<'illegal-fleet'>> {
  for (const fleet of fleets.filter(isFleet)) {
    const legal = checkFleet(rules, fleet);
    if (!legal.ok) return legal;
  }
  return ok({ rules, fleets, first, shots: [[], []], resigned: null });
}

const nextShooter = (rules: Rules, last: Move): Side =>
  rules.hitEarnsShot && isHit(last) ? last.side : otherSide(last.side);

const hitsOn = (ship: Ship, shots: Shot[]): number =>
  shots.filter((shot) => covers(ship, shot.cell)).length;

/** How many cells a side calls at once, after each side has `fired` that many of its shots. */
export function volleySize(
  { rules, fleets, shots }: Game,
  side: Side,
  fired = bySide((each) => shots[each].length),
): number {
  const fleet = fleets[side];
  if (!rules.salvo || !isFleet(fleet)) return 1;
  const incoming = shots[otherSide(side)].slice(0, fired[otherSide(side)]);
  const afloat = fleet.filter((ship) => hitsOn(ship, incoming) < ship.length);
  return Math.min(afloat.length, rules.columns * rules.rows - fired[side]);
}

/** Both sides' shots, in the order they were fired. */
export function movesOf(game: Game): Move[] {
  const moves: Move[] = [];
  const fired: Pair<number> = [0, 0];
  for (let side = game.first, volley = 1; ; volley++) {
    const shots = game.shots[side].slice(fired[side], fired[side] + volleySize(game, side, fired));
    for (const shot of shots) moves.push({ side, volley, ...shot });
    const last = moves.at(-1);
    if (last?.volley !== volley) return moves;
    fired[side] += shots.length;
    side = nextShooter(game.rules, last);
  }
}

export function outcomeOf(game: Game): Outcome | null {
  if (game.resigned !== null) return { winner: otherSide(game.resigned), by: 'resignation' };
  const winner = SIDES.find((side) => countHits(game.shots[side]) === fleetCellCount(game.rules));
  return winner === undefined ? null : { winner, by: 'sinking' };
}

/** Who fires next. Null until both fleets are placed, and once the game is over. */
export function turnOf(game: Game): Side | null {
  if (!hasBegun(game) || outcomeOf(game)) return null;
  const last = movesOf(game).at(-1);
  return last ? nextShooter(game.rules, last) : game.first;
}

/** What a fleet answers to a shot at a new cell, after the `earlier` shots at it. */
export function answerShot(rules: Rules, fleet: Fleet, earlier: Shot[], cell: Cell): Answer {
  const ship = shipAt(fleet, cell);
  const struck = fleet[ship];
  if (!struck) return { result: 'miss' };
  return rules.announceSunk && hitsOn(struck, earlier) + 1 === struck.length
    ? { result: 'sunk', ship }
    : { result: 'hit' };
}

const NOT_STARTED = { code: 'not-started', message: 'Both fleets must be placed first.' } as const;

function refuseTurn(game: Game, side: Side, calls: number): ShotRefusal | undefined {
  if (!hasBegun(game)) return NOT_STARTED;
  const turn = turnOf(game);
  if (turn === null) return { code: 'game-over', message: 'The game is over.' };
  if (turn !== side) return { code: 'not-your-turn', message: 'It is not your turn.' };
  const due = volleySize(game, side);
  if (calls === due) return undefined;
  const cellsLeft = game.rules.columns * game.rules.rows - game.shots[side].length;
  const reason = due === cellsLeft ? 'all that are left' : 'one for each of your ships afloat';
  const wanted = `${due} ${due === 1 ? 'cell' : 'cells'}${game.rules.salvo ? `, ${reason}` : ''}`;
  return { code: 'wrong-count', message: `Call ${wanted}. You called ${calls}.` };
}

function refuseCell(game: Game, side: Side, cell: Cell, cells: Cell[]): ShotRefusal | undefined {
  const name = cellName(cell);
  if (!isOnBoard(game.rules, cell)) {
    const message = `${name} is off the board, which is ${boardExtent(game.rules)}.`;
    return { code: 'off-board', message };
  }
  const earlier = game.shots[side].find((shot) => sameCell(shot.cell, cell));
  if (earlier) {
    const message = `You have already fired at ${name} (${describeAnswer(game.rules, earlier)}). Choose another cell.`;
    return { code: 'already-shot', message };
  }
  if (cells.filter((other) => sameCell(other, cell)).length === 1) return undefined;
  return { code: 'called-twice', message: `${name} is called twice. Call each cell once.` };
}

function answered(
  { rules, fleets }: Game,
  side: Side,
  earlier: Shot[],
  cell: Cell,
  reported?: Answer,
): Result<Shot, ShotRefusal> {
  const target = fleets[otherSide(side)];
  const answer = isFleet(target) ? answerShot(rules, target, earlier, cell) : reported;
  if (!answer) {
    return refuse({ code: 'no-answer', message: `Nobody answered the shot at ${cellName(cell)}.` });
  }
  if (reported && describeAnswer(rules, reported) !== describeAnswer(rules, answer)) {
    const message = `${cellName(cell)} was answered "${describeAnswer(rules, reported)}", but the fleet gives "${describeAnswer(rules, answer)}".`;
    return refuse({ code: 'wrong-answer', message });
  }
  // Built field by field, since callers may pass a whole move as its cell or its answer.
  const at = { col: cell.col, row: cell.row };
  return ok(
    answer.result === 'sunk'
      ? { cell: at, result: 'sunk', ship: answer.ship }
      : { cell: at, result: answer.result },
  );
}

/**
 * Takes a turn, whole or not at all. `reported` are the defender's own answers: needed if its
 * fleet is unknown, checked if not.
 */
export function fireVolley(
  game: Game,
  side: Side,
  cells: Cell[],
  reported: (Answer | undefined)[] = [],
): Result<Game, ShotRefusal> {
  const refusal =
    refuseTurn(game, side, cells.length) ??
    cells.map((cell) => refuseCell(game, side, cell, cells)).find(Boolean);
  if (refusal) return refuse(refusal);

  const fired = [...game.shots[side]];
  for (const [index, cell] of cells.entries()) {
    const shot = answered(game, side, fired, cell, reported[index]);
    if (!shot.ok) return shot;
    fired.push(shot.value);
  }
  return ok({ ...game, shots: bySide((each) => (each === side ? fired : game.shots[each])) });
}

/** A turn of one shot. */
export const fire = (
  game: Game,
  side: Side,
  cell: Cell,
  reported?: Answer,
): Result<Game, ShotRefusal> => fireVolley(game, side, [cell], [reported]);

export function place(game: Game, side: Side, fleet: Fleet | 'unknown'): Result<Game, Refusal> {
  if (game.fleets[side] !== 'unplaced') {
    return refuse({ code: 'placed', message: 'This fleet is placed.' });
  }
  const fleets = bySide((each) => (each === side ? fleet : game.fleets[each]));
  return startGame(game.rules, fleets, game.first);
}

export const resign = (game: Game, side: Side): Game =>
  outcomeOf(game) || !hasBegun(game) ? game : { ...game, resigned: side };

/** Plays moves onto a game, checking each one and its answer. */
export function replay(game: Game, moves: Move[]): Result<Game, ShotRefusal> {
  let played: Result<Game, ShotRefusal> = ok(game);
  for (const volley of volleysOf(moves)) {
    const cells = volley.map(({ cell }) => cell);
    if (played.ok) played = fireVolley(played.value, volley[0].side, cells, volley);
  }
  return played;
}
