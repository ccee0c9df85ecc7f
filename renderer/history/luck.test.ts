import { expect, test } from 'vitest';
import { luckAndSkill, signed } from './luck';

test('luck is hits beyond the odds, and skill is the odds passed up', () => {
  const shots = [{ result: 'hit' }, { result: 'miss' }];
  const reviews = [
    { chance: 0.25, bestChance: 0.25 },
    { chance: 0.25, bestChance: 0.75 },
  ];
  expect(luckAndSkill(shots, reviews)).toEqual({ luck: [0, 0.75, 0.5], skill: [0, 0, -0.5] });
});

test('a figure that rounds to zero has no sign', () => {
  expect([1.24, -0.44, -0.01].map(signed)).toEqual(['+1.2', '−0.4', '0.0']);
});
