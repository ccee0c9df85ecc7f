import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { UNNAMED_GUEST } from '../../../common/players';
import { PRESETS, type Rules } from '../../../common/rules';
import { fleetProblems, type Fleet } from '../../../common/ships';
import { bundle } from '../../testing/bundle';
import { valueOf } from '../../testing/value-of';
import { WorkerLane } from '../../workers/worker-lane';
import { person, testApp, until } from '../testing/test-app';
import type { FleetLane } from './fleet-work';

const DENSE: Rules = {
  ...PRESETS.classic,
  columns: 15,
  rows: 15,
  shipsMayTouch: false,
  shipLengths: [5, 5, 5, 4, 4, 4, 4, 3, 3, 3, 3, 2],
};

/** It can be placed by hand, a ship to each row, but hardly ever at random. */
const CROWDED: Rules = { ...PRESETS.funkit, shipLengths: [5, 5, 5, 5, 5, 5, 4] };
const crowdedFleet: Fleet = CROWDED.shipLengths.map((length, row) => ({
  col: 0,
  row,
  length,
  orientation: 'H',
}));

test('dense rules are checked and placed on a worker, one fleet at a time for a guest', async () => {
  const { path, remove } = await bundle('main/app/fleet-work/worker.ts');
  onTestFinished(remove);
  const fleetLane: FleetLane = new WorkerLane(() => new Worker(path));
  const run = vi.spyOn(fleetLane, 'run');
  const tasksRun = () => run.mock.calls.splice(0).map(([{ name }]) => name);
  const app = await testApp({ fleetLane });

  valueOf(await app.start({}));
  expect(tasksRun()).toEqual([]);

  const checks = [CROWDED, DENSE].map((rules) => app.call('rules:check', rules));
  expect(await Promise.all(checks)).toMatchObject([{ error: { code: 'cancelled' } }, { ok: true }]);
  const players = [person('Ada'), UNNAMED_GUEST] as never;
  valueOf(
    await app.start({ rules: DENSE, players, fleets: [{ from: 'random' }, { from: 'seat' }] }),
  );
  expect(tasksRun()).toEqual(['checkRules', 'checkRules', 'setUpGame']);

  await until(() => expect(app.latest('invitation').link.state).toBe('open'));
  const ben = await app.network.open();
  await ben.call('join', 'Ben');
  const pages = [ben, await app.network.open(ben.key)];
  const shuffles = pages.flatMap((page) => Array.from({ length: 25 }, () => page.call('shuffle')));
  for (const reply of await Promise.all(shuffles))
    expect(fleetProblems(DENSE, valueOf(reply))).toEqual([]);
  expect(tasksRun()).toEqual(['fill']);
});

test('rules that are too crowded are refused by whatever would use them', async () => {
  const app = await testApp();
  const layout = { name: 'Packed', rules: CROWDED, fleet: crowdedFleet };
  const replies = [
    await app.call('layouts:save', layout),
    await app.call('fleet:export', layout),
    await app.start({ rules: CROWDED, fleets: [{ from: 'seat' }, { from: 'seat' }] }),
  ];
  for (const reply of replies) expect(reply).toMatchObject({ error: { code: 'too-crowded' } });
  expect(await app.must('layouts:list')).toEqual([]);
});
