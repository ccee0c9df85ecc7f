import { expect, test } from 'vitest';
import { cellAt } from '../../../common/cells';
import { PRESETS } from '../../../common/rules';
import { Budget } from '../counting/budget';
import { noEvidence, UNSHOT, withShot, type Evidence } from '../counting/evidence';
import { countLayouts } from '../counting/exact-count';
import { bookShots } from './book';

const rules = PRESETS.funkit;

test('holds only shots that can hit, down every line', () => {
  let positions = 0;
  function follow(evidence: Evidence): void {
    const shots = bookShots(evidence);
    if (shots.length === 0) return;
    positions++;
    const { cellCounts } = countLayouts(evidence, new Budget(Infinity))!;
    expect(shots.every((cell) => evidence.marks[cell] === UNSHOT && cellCounts[cell]! > 0)).toBe(
      true,
    );
    for (const result of ['miss', 'hit'] as const) {
      follow(withShot(evidence, { cell: cellAt(rules, shots.at(-1)!), result }));
    }
  }
  follow(noEvidence(rules));
  expect(positions).toBeGreaterThan(500);
});

test('opens in every mirror image', () => {
  const openings = bookShots(noEvidence(rules)).map((cell) => cellAt(rules, cell));
  expect(openings.length).toBeGreaterThanOrEqual(4);
  for (const { col, row } of openings) {
    expect(openings).toContainEqual({ col: 4 - col, row });
    expect(openings).toContainEqual({ col, row: 6 - row });
  }
});

test.each([
  { announceSunk: true },
  { shipsMayTouch: false },
  { shipLengths: [4, 3, 3] },
  { rows: 8 },
])('is not used with %o', (change) => {
  expect(bookShots(noEvidence({ ...rules, ...change }))).toEqual([]);
});
