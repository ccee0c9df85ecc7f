import { expect, test } from 'vitest';
import { trendOf } from './trend';

test('the trend is the mean of the last five games', () => {
  const points = [60, 50, 40, 30, 20, 10].map((value, index) => ({ index: 2 * index, value }));
  expect(trendOf(points).map(({ value }) => value)).toEqual([60, 55, 50, 45, 40, 30]);
  expect(trendOf(points).at(-1)?.index).toBe(10);
});
