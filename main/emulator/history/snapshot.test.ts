import { expect, it } from 'vitest';
import { leaveOutOfSnapshots, Snapshot } from './snapshot';

it('restores fields, collections and bytes in place', () => {
  const make = () => {
    const item: Record<string, number> = { count: 1 };
    const words = Uint16Array.of(1, 2);
    return { list: [item], map: new Map([[item, [2]]]), set: new Set(['a']), words };
  };
  const root = make();
  const [item] = root.list;
  const snapshot = new Snapshot(root);

  Object.assign(item!, { count: 5, added: 6 });
  root.map.get(item!)!.push(3);
  root.map.clear();
  root.set.add('b');
  root.words[1] = 9;
  root.list = [];
  const later = new Snapshot(root, snapshot);

  snapshot.restore();
  expect(root).toEqual(make());
  expect(root.list[0]).toBe(item);
  later.restore();
  expect([root.list, root.map.size, root.set.size, root.words[1]]).toEqual([[], 0, 2, 9]);
});

it('leaves alone what is left out, and the rest of a buffer that it sees part of', () => {
  const whole = new Uint8Array(3);
  const root = { log: leaveOutOfSnapshots<number[]>([]), part: whole.subarray(1, 2) };
  const snapshot = new Snapshot(root);
  root.log.push(1);
  whole.fill(7);
  snapshot.restore();
  expect([root.log, [...whole]]).toEqual([[1], [7, 0, 7]]);
});
