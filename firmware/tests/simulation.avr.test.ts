import { beforeAll, expect, test } from 'vitest';
import { make, runBuilt } from '../testing/native';

interface Totals {
  games: number;
  finished: number;
  /** With the right first player, the right winner, and no false result at any moment. */
  flawless: number;
  falseResults: number;
  calledAgain: number;
  longestAnswerMs: number;
}

/** The options are the fields of Conditions, in simulation/trial.h. */
const simulate = (options: string): Totals =>
  JSON.parse(runBuilt('simulate', ...options.split(' ')).stdout) as Totals;

beforeAll(() => void make('build/simulate'));

test('10,000 of 10,000 games are flawless at 20% loss and 5% flips', () => {
  expect(simulate('games=10000 loss=20 flip=5')).toMatchObject({ flawless: 10_000 });
});

test('on a clean link, an answer leaves 30 of its 150 ms for the key and the display', () => {
  const totals = simulate('games=500');
  expect(totals.flawless).toBe(500);
  expect(totals.longestAnswerMs).toBeLessThanOrEqual(120);
});

test.each([
  ['every kit hears its echo', 'echo=100 loss=20 flip=5'],
  ['the link is blocked half the time', 'block=5000'],
  ['a poor link is also blocked half the time', 'block=3000 loss=20 flip=5'],
  ['stray bytes arrive three times a second', 'stray=300'],
  ['the fleets are placed within 100 ms on a poor link', 'gap=100 loss=20 flip=5'],
  ['the other kit is an original, moving first or second', 'originals=1'],
  ['an original places within 100 ms of us', 'originals=1 gap=100'],
])('games are flawless when %s', (_, options) => {
  expect(simulate(`games=300 ${options}`)).toMatchObject({ flawless: 300 });
});

test('kits that finish at the same instant seldom need the button', () => {
  const totals = simulate('games=500 gap=0');
  expect(totals.flawless).toBe(500);
  expect(totals.calledAgain).toBeLessThan(50);
});

test('the judge does fail the original protocol, once the link loses bytes', () => {
  expect(simulate('games=50 originals=2')).toMatchObject({ flawless: 50 });
  expect(simulate('games=50 originals=2 loss=1').flawless).toBeLessThan(30);
  expect(simulate('games=50 originals=2 flip=5').falseResults).toBeGreaterThan(25);
});
