import { expect, test } from 'vitest';
import { levelOf } from '../../../common/api/views/coach';
import { PRESETS, SALVO } from '../../../common/rules';
import { valueOf } from '../../testing/value-of';
import { playGame, range } from '../testing/games';
import { skill } from './skill';
import { meanOf } from './statistics';

test.each([
  ['Funkit', PRESETS.funkit, 1],
  ['Salvo', SALVO, 4],
])('in %s, each level is found to aim like itself', (_, rules, count) => {
  for (const level of ['cadet', 'lieutenant', 'captain', 'admiral'] as const) {
    const games = range(6).map((seed) => {
      const shots = playGame(rules, level, seed + 1, count);
      return valueOf(
        skill({ rules, shots, counts: range(shots.length / count).map(() => count) }),
      )!;
    });
    const score = meanOf(games.map((game) => game.score)).mean;
    expect(levelOf({ score, scale: games[0]!.scale })).toBe(level);
  }
});

test('a few shots are not judged', () => {
  const rules = PRESETS.funkit;
  expect(valueOf(skill({ rules, shots: playGame(rules, 'cadet', 1).slice(0, 4) }))).toBeNull();
});
