import { expect, test } from 'vitest';
import { allCells, cellName } from '../../../common/cells';
import { PRESETS } from '../../../common/rules';
import { rowsFleet } from '../testing/test-app';
import { Original } from './original';
import { CALL, YIELD } from './protocol';

function watched() {
  const original = new Original({ setKey() {}, sendInfrared() {}, restart() {} });
  /** Shows these cells for as short a time as can be read, unless `ms` is longer. */
  function show(bright: string, dim = '', ms = 40): void {
    const duty = allCells(PRESETS.funkit)
      .map(cellName)
      .map((name) => (bright.includes(name) ? 0.2 : dim.includes(name) ? 0.001 : 0));
    for (; ms > 0; ms -= 20) original.receive({ kind: 'lights', duty });
  }
  const call = () => original.receive({ kind: 'sent', byte: CALL });
  return { original, show, call };
}

const [FOUR, THREE, TWO] = ['A5 B5 C5 D5', 'A6 B6 C6', 'A7 B7'];

test('a fleet is read however quickly it is placed', () => {
  const { original, show, call } = watched();
  show(FOUR);
  show(THREE, FOUR);
  show(TWO, FOUR + THREE);
  call();
  expect(original.game).toMatchObject({ phase: 'ready', fleet: rowsFleet(4) });
});

test.each([
  ['one reading', FOUR + THREE, rowsFleet(4)],
  ['two readings', 'E1 E2 E3 E4 E5 E6 E7', 'unknown'],
])('ships placed unseen, whose dim cells have %s', (_, dim, fleet) => {
  const { original, show, call } = watched();
  show(TWO, dim);
  call();
  expect(original.game.fleet).toEqual(fleet);
});

test('a last move too brief to be read leaves the fleet unknown, and not wrong', () => {
  const { original, show, call } = watched();
  show(TWO, FOUR + THREE);
  show('B7 C7', FOUR + THREE, 20);
  call();
  expect(original.game.fleet).toBe('unknown');
});

test('a kit that is told to restart is not believed until it shows its first ship', () => {
  const { original, show } = watched();
  show(TWO, FOUR + THREE);
  original.restart();
  show(TWO, FOUR + THREE, 1000);
  expect(original.game.phase).toBe('unknown');
  show('A7 B7 C7 D7', '', 500);
  expect(original.game).toMatchObject({ phase: 'placing', shipsPlaced: 0 });
});

test('a kit that fires at one cell twice, as the rotation fault can make it, has lost its game', () => {
  const { original, show, call } = watched();
  show(TWO, FOUR + THREE);
  call();
  const exchange = [
    ['arrived', YIELD],
    ['sent', 7],
    ['arrived', 0],
    ['arrived', 0],
    ['sent', 0],
  ] as const;
  for (const [kind, byte] of exchange) original.receive({ kind, byte });
  expect(original.game.phase).toBe('aiming');
  original.receive({ kind: 'sent', byte: 7 });
  expect(original.game.phase).toBe('unknown');
});

test.each([
  ['its answer', [0], false],
  ['its echo', [0, 1], true],
])('a byte read that equals its own shot can be %s', (_, reads, hit) => {
  const { original, show, call } = watched();
  show(TWO, FOUR + THREE);
  call();
  original.receive({ kind: 'read', byte: YIELD });
  original.receive({ kind: 'sent', byte: 0 });
  for (const byte of reads) {
    original.receive({ kind: 'read', byte });
    // The sample in which it fired still has the cursor, for part of the time.
    show('A1', '', 20);
  }
  show('A1 A2 C4 E7', '', 20);
  expect(original.game.moves).toEqual([{ by: 'me', cell: { col: 0, row: 0 }, hit }]);
});

test('the foot of a scrolling L is no restart, and the first ship is', () => {
  const { original, show, call } = watched();
  show(TWO, FOUR + THREE);
  call();
  show('A7 B7 C7 D7', '', 180);
  show('A7 B7 C7 E2 E3');
  expect(original.game.phase).toBe('ready');
  show('A7 B7 C7 D7', '', 500);
  expect(original.game.phase).toBe('placing');
});
