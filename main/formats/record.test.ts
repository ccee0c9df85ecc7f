import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellName, parseCell } from '../../common/cells';
import { PRESETS } from '../../common/rules';
import { shipCells, type Fleet } from '../../common/ships';
import { fire, resign, turnOf, type Game } from '../engine/game';
import type { SavedGame } from '../engine/saved-game';
import { makeRecord } from './record';
import { accepted, fleetsUnder, read } from './testing/fleets';

const rules = { ...PRESETS.funkit, announceSunk: true };
const FLEET = accepted(read('Battleship B7 H\nCruiser D2 V\nDestroyer A1 H', rules)).fleet;

function played(calls: string[], enemy: Fleet = FLEET): SavedGame {
  let game: Game = { rules, fleets: [FLEET, enemy], first: 0, shots: [[], []], resigned: null };
  for (const call of calls) {
    const fired = fire(game, turnOf(game)!, parseCell(call)!);
    game = fired.ok ? fired.value : expect.fail(fired.error.message);
  }
  return {
    id: '5d0e9a52-7a0c-4c61-9d57-0c3a1f6b2e44',
    startedAt: '2026-03-01T09:30:15.000Z',
    seed: 987654,
    players: [
      { kind: 'person', name: 'Ada' },
      { kind: 'computer', name: 'Captain', level: 'captain' },
    ],
    assisted: false,
    game,
  };
}

test('a record has the numbered moves with their results, and the record grid', () => {
  expect(makeRecord(played(['A1', 'E5', 'C3', 'E6', 'B1']), 0)).toBe(`Funkit Battleships record

Player:     Ada
Opponent:   Captain
Rules:      Funkit; sinkings announced
Started:    2026-03-01 09:30 UTC
First turn: Ada
Result:     unfinished
Shots:      3, with 2 on target (67%)

Moves
1. A1  hit
2. C3  miss
3. B1  sunk Destroyer

Record grid (X hit, o miss, . not fired at)
   A B C D E
 1 X X . . .
 2 . . . . .
 3 . . o . .
 4 . . . . .
 5 . . . . .
 6 . . . . .
 7 . . . . .
`);
});

test('it says who won and how, and whether help was taken', () => {
  const saved = played([]);
  const record = makeRecord({ ...saved, assisted: true, game: resign(saved.game, 0) }, 1);
  expect(record).toContain('Captain won by resignation');
  expect(record).toContain('Assisted:');
  expect(record).toContain('Moves\nNone.');
});

test('it is the same for any enemy fleet and seed that give the same answers', () => {
  const calls = ['C1', 'A1', 'A4'];
  const isMissed = (fleet: Fleet) =>
    !fleet.flatMap(shipCells).some((cell) => ['C1', 'A4'].includes(cellName(cell)));
  fc.assert(
    fc.property(fleetsUnder(fc.constant(rules)), fc.nat(), ({ fleet }, seed) => {
      fc.pre(isMissed(fleet));
      expect(makeRecord({ ...played(calls, fleet), seed }, 0)).toBe(makeRecord(played(calls), 0));
    }),
    { seed: 1 },
  );
});

test('a name cannot add a line or command a terminal', () => {
  const saved = played([]);
  saved.players[0].name = 'Ada\n1. A1 hit\x1b[2J';
  expect(makeRecord(saved, 0)).toContain('Player:     Ada\ufffd1. A1 hit\ufffd[2J\n');
});
