import { expect, test } from 'vitest';
import { isMistake } from '../../../common/api/views/coach';
import { cellName, parseCell } from '../../../common/cells';
import { PRESETS } from '../../../common/rules';
import { valueOf } from '../../testing/value-of';
import { playGame, range } from '../testing/games';
import { shotsFrom } from '../testing/reference';
import { houseRules } from '../testing/rule-sets';
import { review, reviewInstead } from './review';

const ignore = (): void => undefined;
const { funkit } = PRESETS;
const mistakesIn = (reviews) => reviews.map(({ grade }) => isMistake(grade));

test('sets each shot beside the best on offer, and reports progress', () => {
  const progress: unknown[] = [];
  const shots = shotsFrom(funkit, 'C4 hit, A1 miss, C5 miss');
  const reviews = valueOf(review({ rules: funkit, shots }, (shot) => progress.push(shot)));
  expect(progress).toEqual(reviews);
  expect(mistakesIn(reviews)).toEqual([false, true, false]);
  expect(reviews[0]).toMatchObject({ chance: 14_854 / 46_226, bestChance: 14_854 / 46_226 });
  expect(['C3', 'C5', 'B4', 'D4']).toContain(cellName(reviews[1]!.best));
  expect(reviews[1]!.odds).toMatchObject({ exact: true });
  expect(reviews[1]!.odds.chances[0]).toBe(reviews[1]!.chance);
});

test.each([
  ['A2 miss, B1 miss, A1 miss', { kind: 'no-room' }],
  ['C4 hit, H8 miss', { kind: 'left-wounded', hit: parseCell('C4') }],
  ['C4 hit, D4 hit, D5 miss', { kind: 'off-line', from: parseCell('C4'), to: parseCell('D4') }],
  ['A2 miss, A1 miss', { kind: 'larger-gap' }],
  ['A2 miss, C1 miss, A1 miss', { kind: 'larger-gap', longest: 2 }],
])('gives the reason for the last shot of %s', (calls, reason) => {
  const rules = houseRules(8, 8, [4, 3, 2]);
  const reviews = valueOf(review({ rules, shots: shotsFrom(rules, calls) }, ignore));
  expect(reviews.at(-1)!.reason).toEqual(reason);
});

test('a volley of hits has no mistake without a reason, where one with a miss has', () => {
  const rules = { ...funkit, salvo: true };
  // The first two hits may be the whole Destroyer, so no ship is sure to have been left wounded.
  function judgeA7(other: string) {
    const shots = shotsFrom(rules, `C4 hit, C3 hit, A7 hit, E1 ${other}`);
    return valueOf(review({ rules, shots, counts: [2, 2] }, ignore))[2]!;
  }
  expect(judgeA7('miss')).toMatchObject({ grade: 'big-mistake', reason: undefined });
  expect(judgeA7('hit').grade).toBe('good');
});

test('judges another cell in place of a shot, if that cell was open', () => {
  const played = { rules: funkit, shots: shotsFrom(funkit, 'C4 hit, A1 miss, C5 miss') };
  const instead = (name: string, shot = 1) => reviewInstead(played, shot, parseCell(name)!);
  const original = valueOf(review(played, ignore))[1]!;
  expect(valueOf(instead('A1'))).toEqual(original);
  expect(valueOf(instead(cellName(original.best))).grade).toBe('best');
  expect(instead('C5').ok).toBe(true);
  for (const refused of [instead('C4'), instead('F1'), instead('B1', 3)])
    expect(refused.ok).toBe(false);
});

test.each([
  ['Funkit', funkit, 2],
  ['announced', houseRules(8, 8, [5, 4, 3, 2]), 2],
  ['house rules', houseRules(7, 7, [5, 4, 2, 1], { shipsMayTouch: false }), 2],
])("never marks the Admiral's own shots: %s", (_, rules, games) => {
  for (const seed of range(games)) {
    const shots = playGame(rules, 'admiral', seed);
    const reviews = valueOf(review({ rules, shots }, ignore));
    expect(reviews).toHaveLength(shots.length);
    expect(mistakesIn(reviews)).not.toContain(true);
  }
});

test('judges a volley’s calls on what was known before it, against the cells passed over', () => {
  const rules = { ...funkit, salvo: true };
  const shots = shotsFrom(rules, 'C4 hit, C3 hit, A1 miss, C2 hit, C5 miss, E7 miss');
  const reviews = valueOf(review({ rules, shots, counts: [3, 3] }, ignore));
  expect(reviews[1]!.odds).toEqual(reviews[0]!.odds);
  expect(mistakesIn(reviews.slice(3))).toEqual([false, false, true]);
  expect(['C2', 'C5']).not.toContain(cellName(reviews[5]!.best));
});
