import { expect, test, vi } from 'vitest';
import { PRESETS } from '../../common/rules';
import { inlineOpponent } from '../opponent/testing/inline-opponent';
import { sampleGame } from '../storage/testing/samples';
import { person, rowsFleet, testApp, until } from './testing/test-app';

const rules = PRESETS.funkit;
const layout = { name: 'Rows', rules, fleet: rowsFleet() };
const FLEET_ADMIRAL = { kind: 'computer', name: 'Fleet Admiral', level: 'fleet-admiral' } as const;

test('layouts saved at once under one name get different names, and keep them', async () => {
  const { must } = await testApp();
  const saved = await Promise.all([1, 2, 3].map(() => must('layouts:save', layout)));
  expect(saved.map(({ name }) => name)).toEqual(['Rows', 'Rows 2', 'Rows 3']);
  expect((await must('layouts:save', { ...saved[0]!, fleet: rowsFleet(1) })).name).toBe('Rows');
});

test('a rating is kept over a restart, and lapses when a ship moves', async () => {
  const first = await testApp();
  await first.must('layouts:save', layout);
  expect((await first.must('layouts:list'))[0]!.shots).toBeUndefined();
  const { shots } = await first.must('coach:rate', layout);
  await first.app.close();

  const { must } = await testApp({}, first.folder);
  const [listed] = await must('layouts:list');
  expect(listed!.shots).toBeCloseTo(shots, 1);
  await must('layouts:save', { ...listed!, fleet: rowsFleet(1) });
  expect((await must('layouts:list'))[0]!.shots).toBeUndefined();
});

test('a game remembers its layout, and tells of it only once it is over', async () => {
  const { must, start, latest } = await testApp();
  const { id } = await must('layouts:save', layout);
  await start({ fleets: [{ from: 'layout', id }, { from: 'seat' }] });
  await until(() => expect(latest('match').turn).toBe(0));
  const told = async () => [
    (await must('history:list', { search: 'rows', count: 9 })).total,
    await must('layouts:last-used', { name: 'Ada', rules }),
    await must('layouts:records'),
  ];
  expect(await told()).toEqual([0, null, {}]);
  await must('match:resign');
  expect(await told()).toEqual([
    1,
    { id, name: 'Rows' },
    { [id]: { games: 1, wins: 0, isSeen: false } },
  ]);
});

test('a layout’s record has games from before it was saved, and whether it has been seen', async () => {
  const { must, storage } = await testApp();
  const lost = sampleGame(1, Infinity);
  await storage.games.save(lost);
  await storage.settings.update({ playerName: 'Ada' });
  const { id } = await must('layouts:save', { ...layout, fleet: lost.game.fleets[0] });
  const record = { games: 1, wins: 0, lastSunkIn: lost.game.shots[1].length, isSeen: true };
  expect(await must('layouts:records')).toEqual({ [id]: record });
  await must('history:forget', 'Ada');
  expect(await must('layouts:records')).toEqual({ [id]: { ...record, isSeen: false } });
});

test('while placing, the rating is for that opponent and what it has seen of that player', async () => {
  const { must, start, storage } = await testApp();
  const games = [sampleGame(0, Infinity), sampleGame(6, Infinity)];
  for (const game of games) await storage.games.save(game);
  await start({
    players: [person('Ada'), FLEET_ADMIRAL],
    fleets: [{ from: 'seat' }, { from: 'random' }],
  });
  const placing = { ...layout, inMatch: true };
  const rating = await must('coach:rate', placing);
  expect(Object.keys(rating.byLevel)).toEqual(['fleet-admiral']);
  expect(rating.shots).toBeLessThan(11);
  expect(await must('coach:ships-seen', placing)).toBe(3);
  expect(await must('coach:ships-seen', { ...placing, fleet: rowsFleet(3) })).toBe(0);
  await must('layouts:save', layout);
  expect((await must('layouts:list'))[0]!.shots).toBeUndefined();
});

test('closing the app during a rating logs no error', async () => {
  const closed = new DOMException('The opponent was closed.', 'AbortError');
  const rateLayout = vi.fn().mockRejectedValue(closed);
  const { call, errors } = await testApp({ opponent: { ...inlineOpponent, rateLayout } });
  expect(await call('coach:rate', layout)).toMatchObject({ error: { code: 'cancelled' } });
  expect(errors).toEqual([]);
});
