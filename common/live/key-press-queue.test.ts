import { expect, it } from 'vitest';
import { KeyPressQueue } from './key-press-queue';

function play(gestures: boolean[]): [ms: number, down: boolean][] {
  const moves: [number, boolean][] = [];
  let ms = 0;
  const queue = new KeyPressQueue((down) => moves.push([ms, down]));
  for (const down of gestures) queue.set(down);
  for (; ms < 5000; ms++) queue.tick();
  return moves;
}

it('stretches instant taps, and keeps them apart', () => {
  expect(play([true, false, true, false]).map(([ms]) => ms)).toEqual([0, 60, 120, 180]);
});

it('holds a key through repeats', () => {
  expect(play([true, true, true])).toEqual([[0, true]]);
});

it.each([1000, 1001])('drops most of %i moves, but ends where they did', (count) => {
  const gestures = Array.from({ length: count }, (_, index) => index % 2 === 0);
  const moves = play(gestures);
  expect(moves.length).toBeLessThanOrEqual(8);
  expect(moves.at(-1)![1]).toBe(gestures.at(-1));
});
