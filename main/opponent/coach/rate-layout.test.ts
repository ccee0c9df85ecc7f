import { describe, expect, test } from 'vitest';
import { quickestLevel } from '../../../common/api/views/coach';
import { PRESETS } from '../../../common/rules';
import { fleetProblems, type Fleet } from '../../../common/ships';
import { valueOf } from '../../testing/value-of';
import type { RatingRequest } from '../opponent';
import { improveLayout } from './improve-layout';
import { rateLayout } from './rate-layout';

const { funkit } = PRESETS;

const HUDDLED: Fleet = [
  { col: 2, row: 1, length: 4, orientation: 'V' },
  { col: 1, row: 2, length: 3, orientation: 'V' },
  { col: 3, row: 2, length: 2, orientation: 'V' },
];
const CORNERED: Fleet = [
  { col: 0, row: 0, length: 4, orientation: 'H' },
  { col: 0, row: 4, length: 3, orientation: 'V' },
  { col: 3, row: 6, length: 2, orientation: 'H' },
];

const rate = (request: RatingRequest) => valueOf(rateLayout(request, () => undefined));

const ALONG_THE_EDGES: Fleet = [
  { col: 0, row: 0, length: 5, orientation: 'H' },
  { col: 9, row: 2, length: 4, orientation: 'V' },
  { col: 6, row: 9, length: 3, orientation: 'H' },
  { col: 0, row: 3, length: 3, orientation: 'V' },
  { col: 0, row: 9, length: 2, orientation: 'H' },
];

test('the rating is that of the quickest level, so edges that fool the Admiral rate low', () => {
  const rating = rate({ rules: PRESETS.classic, fleet: ALONG_THE_EDGES });
  expect(rating.byLevel.admiral).toBeGreaterThan(rating.randomShots + 3);
  expect(rating.shots).toBeLessThan(rating.randomShots - 8);
  expect(rating.shots).toBe(Math.min(...Object.values(rating.byLevel)));
  expect(quickestLevel(rating)).toBe('fleet-admiral');
});

test('a ship alone in the middle is the one found first', () => {
  const fleet = CORNERED.with(2, { col: 2, row: 3, length: 2, orientation: 'V' });
  expect(rate({ rules: funkit, fleet, level: 'admiral' }).foundFirst).toEqual({
    ship: 2,
    share: 1,
  });
});

test('a layout that the Fleet Admiral has seen hardly lasts against it', () => {
  const request = { rules: funkit, fleet: CORNERED, level: 'fleet-admiral' } as const;
  expect(rate(request).shots).toBeGreaterThan(15);
  const habits = { fleets: [CORNERED, CORNERED], openings: [] };
  expect(rate({ ...request, habits }).shots).toBeLessThan(11);
});

test('plays random fleets under house rules, and agrees with the stored figures', () => {
  // Funkit with an extra row is a little harder, and has no stored figures.
  const played = rate({ rules: { ...funkit, rows: 8 }, fleet: CORNERED }).randomShots;
  const stored = rate({ rules: funkit, fleet: CORNERED }).randomShots;
  expect(played - stored).toBeGreaterThan(0.5);
  expect(played - stored).toBeLessThan(3);
});

test('gives rough figures on the way to the last', () => {
  const figures = [];
  const rating = rateLayout({ rules: funkit, fleet: HUDDLED, level: 'captain' }, (soFar) =>
    figures.push(soFar),
  );
  expect(figures[0]).not.toEqual(figures.at(-1));
  expect(figures.at(-1)).toEqual(valueOf(rating));
});

test('refuses an illegal fleet', () => {
  expect(rateLayout({ rules: funkit, fleet: HUDDLED.slice(0, 2) }, () => undefined)).toMatchObject({
    error: { message: expect.stringContaining('The Destroyer is missing.') },
  });
});

describe('Improve', () => {
  const request = { rules: funkit, fleet: HUDDLED };

  test.each([[[]], [[1, 2]]])(
    'moves one ship to where it rates higher, with %j locked',
    (locked) => {
      const { fleet, ship, before, after } = valueOf(improveLayout(request, locked, 1))!;
      expect(locked).not.toContain(ship);
      expect(fleet.with(ship, HUDDLED[ship]!)).toEqual(HUDDLED);
      expect(fleetProblems(funkit, fleet)).toEqual([]);
      expect([before, after]).toEqual([rate(request).shots, rate({ ...request, fleet }).shots]);
      expect(after - before).toBeGreaterThanOrEqual(1);
    },
  );

  test('finds nothing when every ship is locked', () => {
    expect(valueOf(improveLayout(request, [0, 1, 2], 1))).toBeNull();
  });

  test('takes one fleet to different layouts', () => {
    const moves = [1, 2, 3, 4].map((seed) =>
      improveLayout({ ...request, level: 'captain' }, [], seed),
    );
    expect(new Set(moves.map((move) => JSON.stringify(move))).size).toBeGreaterThan(1);
  });
});
