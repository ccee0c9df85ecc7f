import { cellName } from '../../common/cells';
import type { Rules } from '../../common/rules';
import {
  bySide,
  countHits,
  describeAnswer,
  otherSide,
  type Outcome,
  type Pair,
  type Shot,
  type Side,
} from '../../common/shots';
import { outcomeOf } from '../engine/game';
import type { SavedGame } from '../engine/saved-game';
import { drawRecordGrid, RECORD_GRID_KEY } from './board-text';
import { printable } from './printable';
import { makeRulesText } from './rules-text';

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

function listMoves(rules: Rules, shots: Shot[]): string[] {
  if (shots.length === 0) return ['None.'];
  const width = String(shots.length).length;
  return shots.map(
    (shot, index) =>
      `${String(index + 1).padStart(width)}. ${cellName(shot.cell).padEnd(3)} ${describeAnswer(rules, shot)}`,
  );
}

/** One player's record. It leaves out the fleets, and the seed that would give one away. */
export function makeRecord({ game, players, startedAt, assisted }: SavedGame, side: Side): string {
  const names = bySide((each) => printable(players[each].name));
  const shots = game.shots[side];
  return [
    'Funkit Battleships record',
    '',
    `Player:     ${names[side]}`,
    `Opponent:   ${names[otherSide(side)]}`,
    `Rules:      ${makeRulesText(game.rules)}`,
    `Started:    ${startedAt.replace(/T(\d\d:\d\d)[\d:.]*Z$/, ' $1 UTC')}`,
    `First turn: ${names[game.first]}`,
    `Result:     ${describeOutcome(outcomeOf(game), names)}`,
    `Shots:      ${describeAccuracy(shots)}`,
    ...(assisted ? ['Assisted:   the heat map or a hint was used'] : []),
    '',
    'Moves',
    ...listMoves(game.rules, shots),
    '',
    `Record grid (${RECORD_GRID_KEY})`,
    drawRecordGrid(game.rules, shots),
    '',
  ].join('\n');
}
