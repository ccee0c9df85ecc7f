import { expect, test } from 'vitest';
import { rowsFleet } from '../testing/test-app';
import { nextOriginalStep } from './original-steps';

const fleet = rowsFleet(4);
const cell = { col: 0, row: 4 };

/** The opponent has fired at a cell of the kit's fleet, and the kit has answered. */
function stepAfterAnswer(hit: boolean) {
  const moves = [{ by: 'them', cell, hit }];
  const game = { phase: 'aiming', fleet, first: 'them', moves, pending: null, unread: [] };
  const view = { fleets: [fleet, 'hidden'], moves: [{ side: 1, cell, result: 'hit' }], turn: 0 };
  return nextOriginalStep(
    { game, screen: { kind: 'dark' }, isStill: false, isRestarting: false } as never,
    { view, side: 0, asked: undefined, wasWatched: false } as never,
  );
}

test('an answer that contradicts the kit’s fleet stalls the game, and a true one does not', () => {
  expect(stepAfterAnswer(false)).toMatchObject({ why: 'wrong-answer', move: { cell, hit: false } });
  expect(stepAfterAnswer(true)).toEqual({ do: 'nothing' });
});
