import { expect, test } from 'vitest';
import { cellName } from '../../../common/cells';
import { ok } from '../../../common/result';
import { PRESETS } from '../../../common/rules';
import type { Move } from '../../../common/shots';
import { inlineOpponent } from '../../opponent/testing/inline-opponent';
import { COMPUTER, until } from '../testing/test-app';
import { computerSeat } from './computer';

test('the computer fires at every cell of a fleet that no layout fits', async () => {
  // The original's rotation fault has left its longest ship with two cells.
  const ships = ['D1', 'E1', 'A3', 'A4', 'A5', 'D7', 'E7'];
  const moves: Move[] = [];
  const errors: unknown[] = [];
  const table = {
    side: 0,
    view: () => ({
      rules: PRESETS.funkit,
      fleets: [[], 'unknown'],
      moves,
      volleySize: 1,
      turn: moves.length < 35 ? 0 : 1,
    }),
    async fire([cell]) {
      const result = ships.includes(cellName(cell)) ? 'hit' : 'miss';
      return ok(void moves.push({ side: 0, volley: moves.length + 1, cell, result }));
    },
    setTrouble() {},
  };
  const services = {
    opponent: inlineOpponent,
    storage: { settings: { get: () => ({ animation: 'off' }) } },
    log: { error: (...details) => errors.push(details) },
  };
  computerSeat(COMPUTER, table, { seed: 1 }, services).update();
  await until(() => expect(moves.length === 35 || errors.length > 0).toBe(true));
  expect([errors, new Set(moves.map(({ cell }) => cellName(cell))).size]).toEqual([[], 35]);
});
