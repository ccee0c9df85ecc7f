import { expect, test } from 'vitest';
import { Accuracy } from './accuracy';

/** Each verdict that differs from the one before, over five seconds. */
function verdicts(isSampled: (ms: number) => boolean): boolean[] {
  const accuracy = new Accuracy();
  const all = Array.from({ length: 5000 }, (_, ms) => {
    accuracy.note({ frame: ms, approximate: isSampled(ms) });
    return accuracy.isApproximate;
  });
  return all.filter((verdict, ms) => verdict !== all[ms - 1]);
}

test.each<[string, (ms: number) => boolean, boolean[]]>([
  ['a few milliseconds lost now and then', (ms) => ms % 500 < 20, [false]],
  ['one spell of sampling', (ms) => ms < 250, [false, true, false]],
  ['spells of sampling with rests between', (ms) => ms % 900 < 250, [false, true]],
])('%s', (_name, isSampled, expected) => {
  expect(verdicts(isSampled)).toEqual(expected);
});

test('milliseconds that the agent never reports count as approximate', () => {
  const accuracy = new Accuracy();
  for (let frame = 200; frame < 1200; frame++) {
    if (frame % 10 > 1) accuracy.note({ frame, approximate: false });
    if (frame === 250) expect(accuracy.isApproximate).toBe(false);
  }
  expect(accuracy.isApproximate).toBe(true);
});
