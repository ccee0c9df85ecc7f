import { expect, test } from 'vitest';
import { PRESETS } from './rules';
import { describePlacementProblem, positionProblems, type Ship } from './ships';

const CARRIER: Ship = { col: 1, row: 3, length: 5, orientation: 'H' };

test.each([
  [{ col: 2, row: 1, orientation: 'V' }, 'overlaps the Carrier at C4.'],
  [{ col: 4, row: 3, orientation: 'H' }, 'overlaps the Carrier at E4.'],
  [{ col: 6, row: 4, orientation: 'V' }, 'touches the Carrier at G5, which these rules forbid.'],
  [{ col: 7, row: 0, orientation: 'H' }, 'runs off the board, which is A1 to J10.'],
] as const)('a Battleship at %j %s', (place, words) => {
  const rules = { ...PRESETS.classic, shipsMayTouch: false };
  const problems = positionProblems(rules, [CARRIER], 1, { ...place, length: 4 });
  expect(problems.map((each) => describePlacementProblem(rules, each))).toEqual([
    `The Battleship ${words}`,
  ]);
});
