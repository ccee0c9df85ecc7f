import { expect, it } from 'vitest';
import type { InfraredByte } from '../../../../common/infrared';
import { InfraredBacklog, MAX_LISTED_BYTES } from './infrared-backlog';
import { snapshotAsJson, snapshotAsText } from './output';

const bytesFrom = (first: number, length: number) =>
  Array.from(
    { length },
    (_, index) => ({ id: first + index, atMs: first + index }) as InfraredByte,
  );

it('keeps the newest bytes, and says how many it left out', () => {
  const backlog = new InfraredBacklog();
  for (let id = 0; id < 3.5 * MAX_LISTED_BYTES; id += 1000) backlog.add(bytesFrom(id, 1000));
  const { bytes, leftOut } = backlog.take();
  expect([bytes.length, bytes[0]!.id, leftOut]).toEqual([100_000, 250_000, 250_000]);
  expect(backlog.take()).toEqual({ bytes: [], leftOut: 0 });

  const snapshot = { ms: 0, kits: [], infrared: [], sent: [], settled: [], leftOut };
  expect(JSON.parse(snapshotAsJson(snapshot)).irLeftOut).toBe(250_000);
  expect(snapshotAsText(snapshot)).toContain('250000 earlier infrared bytes were left out');
});

it('lists a replayed byte once', () => {
  const backlog = new InfraredBacklog();
  backlog.add(bytesFrom(1, 3));
  backlog.add(bytesFrom(2, 3));
  expect(backlog.take().bytes).toEqual(bytesFrom(1, 4));
});
