import { cellName } from '../../common/cells';
import type { Rules } from '../../common/rules';
import {
  bySide,
  countHits,
  describeAnswer,
  otherSide,
  shotsBy,
  volleysOf,
  type Move,
  type Outcome,
  type Pair,
  type Shot,
  type Side,
} from '../../common/shots';
import { movesOf, outcomeOf } from '../engine/game';
import type { SavedGame } from '../engine/saved-game';
import { drawRecordGrid, RECORD_GRID_KEY } from './board-text';
import { printable } from './printable';
import { makeRulesText } from './rules-text';

const RECORD_TITLE = 'Funkit Battleships record';

/** Whether a line can only be from a record: its title, or a shot that missed. */
export const isFromRecord = (line: string): boolean =>
  line.trim() === RECORD_TITLE || /\b[A-O]\d{1,2}[:,;\s]{1,4}miss$/i.test(line.trimEnd());

function describeOutcome(outcome: Outcome | null, names: Pair<string>): string {
  if (!outcome) return 'unfinished';
  const how = outcome.by === 'sinking' ? 'sinking the whole fleet' : 'resignation';
  return `${names[outcome.winner]} won by ${how}`;
}

function describeAccuracy(shots: Shot[]): string {
  if (shots.length === 0) return '0';
  const hits = countHits(shots);
  return `${shots.length}, with ${hits} on target (${Math.round((100 * hits) / shots.length)}%)`;
}

/** A shot to a line. In Salvo, each volley has a heading. */
function listMoves(rules: Rules, moves: Move[]): string[] {
  if (moves.length === 0) return ['None.'];
  const width = String(moves.length).length;
  const line = (move: Move): string =>
    `${String(moves.indexOf(move) + 1).padStart(width)}. ${cellName(move.cell).padEnd(3)} ${describeAnswer(rules, move)}`;
  if (!rules.salvo) return moves.map(line);
  return volleysOf(moves).flatMap((volley, index) => [`Volley ${index + 1}`, ...volley.map(line)]);
}

/** One player's record. It leaves out the fleets, and the seed that would give one away. */
export function makeRecord(saved: SavedGame, side: Side): string {
  const { game, players, startedAt, assisted, fleetShown, secondTry } = saved;
  const help = fleetShown ? 'a hidden fleet was shown' : 'the heat map or a hint was used';
  const names = bySide((each) => printable(players[each].name));
  const shots = game.shots[side];
  return [
    RECORD_TITLE,
    '',
    `Player:     ${names[side]}`,
    `Opponent:   ${names[otherSide(side)]}`,
    `Rules:      ${makeRulesText(game.rules)}`,
    `Started:    ${startedAt.replace(/T(\d\d:\d\d)[\d:.]*Z$/, ' $1 UTC')}`,
    `First turn: ${names[game.first]}`,
    `Result:     ${describeOutcome(outcomeOf(game), names)}`,
    `Shots:      ${describeAccuracy(shots)}`,
    ...(secondTry ? ['Second try: played on from the middle of a finished game'] : []),
    // Version 2 marked every second try as assisted, whether or not a hint was used.
    ...(assisted && !secondTry ? [`Assisted:   ${help}`] : []),
    '',
    'Moves',
    ...listMoves(game.rules, shotsBy(movesOf(game), side)),
    '',
    `Record grid (${RECORD_GRID_KEY})`,
    drawRecordGrid(game.rules, shots),
    '',
  ].join('\n');
}
