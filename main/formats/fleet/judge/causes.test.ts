// A refusal speaks in the file's own terms: its ships' names, its numbering, and real cells.
import { expect, test } from 'vitest';
import { PRESETS } from '../../../../common/rules';
import { accepted, problemsOf, read, refusal, spans } from '../../testing/fleets';
import type { FleetFileResult } from '../../../../common/api/views/fleet-files';

const withShips = (...shipLengths: number[]) => ({ ...PRESETS.classic, shipLengths });
const said = (result: FleetFileResult) =>
  refusal(result)
    .problems.map(({ message }) => message)
    .join('\n');

test.each([
  'battleship;B2;C2;D2;E2\ncruiser;H4;H5;H6\ndestroyer;A8;B8\nsubmarine;F9',
  'Battleship B2 E2\nCruiser H4 H6\nDestroyer A8 B8\nRaft F9',
])('a named ship of one cell is legal, and its rules are offered: %j', (text) => {
  const { fleet } = accepted(read(text, withShips(4, 3, 2, 1)));
  expect(spans(fleet)).toEqual(['B2-E2', 'H4-H6', 'A8-B8', 'F9-F9']);
  expect(refusal(read(text)).offers).toMatchObject([{ rules: { shipLengths: [4, 3, 2, 1] } }]);
});

test('among ships with directions, a lone cell is one cell only if that makes the fleet', () => {
  const rules = withShips(4, 2, 1);
  expect(read('Battleship B2 H\nDestroyer A8 H\nSubmarine F9', rules).kind).toBe('fleet');
  expect(problemsOf(read('Battleship B2\nDestroyer A8 H\nPatrol Boat F9', rules))).toEqual([
    '1 no-direction',
  ]);
});

test('a file with a 0 in it is explained as counting from 0', () => {
  const slip =
    'Ship,Row,Column,Direction\nCarrier,0,0,H\nBattleship,2,3,V\nCruiser,7,1,H\nSubmarine,3,8,H\nDestroyer,9,6,V';
  expect(problemsOf(read(slip))).toEqual(['5 off-board', '6 off-board', 'how-read']);

  const extra =
    'Carrier 2 2 H\nBattleship 4 2 H\nCruiser 6 2 H\nSubmarine 8 2 H\nDestroyer 9 6 H\nDestroyer 3 0 V';
  expect(said(read(extra))).toMatch(/Destroyer at A4 is one too many.*counting from 0/s);
  expect(said(read(extra, PRESETS.classic, { base: 1 }))).toContain('at column 0, row 3');
});

test('ships are blamed by the names that the file gives them', () => {
  const others = 'Carrier B1 H\nBattleship A3 V\nDestroyer 3 D4 H\nSubmarine H6 V\n';
  expect(said(read(`${others}Patrol Boat 2 C10 V`))).toMatch(/^The Patrol Boat runs off/);
  expect(said(read(`${others}Patrol Boat 2 D4 V`))).toMatch(
    /^The Patrol Boat overlaps the Destroyer at D4/,
  );
  expect(said(read(`${others}Raft 2 C10 V`))).toMatch(/^The "Raft" runs off/);
});

test('labels that override the order asked for are said to', () => {
  const cells = [2, 3, 4, 5].map((y) => ({ x: 0, y }));
  const text = JSON.stringify([{ orientation: 'horizontal', cells }]);
  const result = read(text, withShips(4), { order: 'row-col', base: 0 });
  expect(said(result)).toMatch(/^A3 A4 A5 A6 is vertical.*overrides the order/s);
});
