import { expect, test } from 'vitest';
import { COMMANDS } from '../../../common/api';
import type { MatchSetup } from '../../../common/api/views/match';
import { UNNAMED_GUEST } from '../../../common/players';
import { PRESETS } from '../../../common/rules';
import { fleetProblems, shipCells } from '../../../common/ships';
import { valueOf } from '../../testing/value-of';
import { person, rowsFleet, testApp, until, type TestApp } from '../testing/test-app';

const SETUP: Partial<MatchSetup> = {
  players: [person('Ada'), UNNAMED_GUEST],
  fleets: [{ from: 'seat' }, { from: 'seat' }],
};
const refused = (code: string) => ({ ok: false, error: expect.objectContaining({ code }) });

const linkOpens = (app: TestApp) =>
  until(() => expect(app.latest('invitation').link.state).toBe('open'));

async function invite() {
  const app = await testApp();
  valueOf(await app.start(SETUP));
  await linkOpens(app);
  return app;
}

/** Ada, at the window, is to fire first at Ben. */
async function underWay() {
  const app = await invite();
  const ben = await app.network.open();
  valueOf(await ben.call('join', 'Ben'));
  valueOf(await ben.call('place', rowsFleet(4)));
  await app.must('match:place', { fleet: rowsFleet() });
  return { app, ben };
}

test('nothing listens before an invitation, or after its game is left', async () => {
  const app = await testApp();
  await app.start({});
  expect(app.network.listening.size).toBe(0);
  await app.start(SETUP);
  await linkOpens(app);
  const page = await app.network.open();
  await app.must('match:leave');
  await until(() => expect(app.network.listening.size).toBe(0));
  expect(app.latest('invitation')).toBeNull();
  expect(page.view()).toEqual({ seat: 'gone', why: 'closed' });
  expect(await page.call('join', 'Ben')).toEqual(refused('ended'));
});

test('quitting ends the invitation', async () => {
  const app = await invite();
  await app.app.close();
  expect(app.network.listening.size).toBe(0);
});

test('with several addresses it listens on none until the host chooses, and then on one', async () => {
  const app = await testApp();
  app.network.available = ['127.0.0.2', '127.0.0.3'];
  await app.start(SETUP);
  await app.must('invitation:renew', '127.0.0.4');
  expect(app.latest('invitation').link).toEqual({ state: 'choosing' });
  expect(app.network.listening.size).toBe(0);
  for (const address of app.network.available) {
    await app.must('invitation:renew', address);
    expect([...app.network.listening.keys()]).toEqual([expect.stringContaining(address)]);
  }
});

test('with no network it says so, and can try again', async () => {
  const app = await testApp();
  app.network.available = [];
  await app.start(SETUP);
  expect(app.latest('invitation').link).toMatchObject({ problem: { code: 'no-network' } });
  app.network.available = ['127.0.0.1'];
  await app.must('invitation:renew');
  expect(app.latest('invitation').link.state).toBe('open');
});

test('of two who join at once, the first is seated and the second can do nothing', async () => {
  const app = await invite();
  const [ben, cleo] = [await app.network.open(), await app.network.open()];
  expect(await cleo.call('place', rowsFleet())).toEqual(refused('not-seated'));
  const replies = await Promise.all([ben.call('join', 'Ben'), cleo.call('join', 'Cleo')]);
  expect(replies).toEqual([{ ok: true }, refused('taken')]);
  expect(cleo.views.map(({ seat }) => seat)).toEqual(['free', 'taken']);
  expect(await cleo.call('place', rowsFleet())).toEqual(refused('taken'));
  expect(app.latest('match')).toMatchObject({ players: [{}, { name: 'Ben' }], trouble: null });
});

test('a name is kept as one line of text, and must differ from the host’s', async () => {
  const app = await invite();
  const page = await app.network.open();
  expect(await page.call('join', ' ')).toEqual(refused('invalid-input'));
  expect(await page.call('join', 'Ada')).toEqual(refused('same-name'));
  await page.call('join', '<b>\n\u202eBen');
  expect(app.latest('match').players[1].name).toBe('<b>\ufffd\ufffdBen');
});

test('no command of the window’s is open to a guest', async () => {
  const { ben } = await underWay();
  for (const name of Object.keys(COMMANDS)) {
    expect(await ben.call(name as never)).toEqual(refused('unknown-command'));
  }
});

test('the host referees: a guest’s illegal fleet, early shot or second fleet is refused', async () => {
  const app = await invite();
  const ben = await app.network.open();
  await ben.call('join', 'Ben');
  const shuffled = valueOf(await ben.call('shuffle'));
  expect(fleetProblems(PRESETS.funkit, shuffled)).toEqual([]);
  expect((await ben.call('place', rowsFleet(5))).ok).toBe(false);
  valueOf(await ben.call('place', shuffled));
  expect(await ben.call('resign')).toEqual(refused('not-under-way'));
  await app.must('match:place', { fleet: rowsFleet() });
  expect((await ben.call('place', rowsFleet())).ok).toBe(false);
  expect((await ben.call('fire', [{ col: 0, row: 0 }])).ok).toBe(false);
  expect(ben.match()).toMatchObject({ fleets: ['hidden', shuffled], moves: [], turn: 0 });
});

test('the host sees the guest go away, and the same guest comes back to the same game', async () => {
  const { app, ben } = await underWay();
  await ben.call('hello', { key: ben.key, looking: false });
  expect(app.latest('invitation').guest).toBe('away');
  ben.leave();
  await app.must('match:fire', [{ col: 0, row: 4 }]);
  expect((await app.network.open()).view()).toEqual({ seat: 'taken' });
  expect(app.latest('invitation').guest).toBe('away');

  const again = await app.network.open(ben.key);
  expect(app.latest('invitation').guest).toBe('present');
  expect(again.match()).toMatchObject({ turn: 1, moves: [{ result: 'hit' }] });
});

test('removing a guest voids the link, and the game waits on a new one', async () => {
  const { app, ben } = await underWay();
  const [before] = app.network.listening.keys();
  await app.must('invitation:renew');
  expect(ben.view()).toEqual({ seat: 'gone', why: 'removed' });
  expect(await ben.call('resign')).toEqual(refused('ended'));
  expect([...app.network.listening.keys()]).toEqual([expect.not.stringContaining(before!)]);
  expect(app.latest('match').trouble?.code).toBe('no-guest');
  expect((await app.network.open(ben.key)).view()).toMatchObject({ seat: 'free' });
});

test('a guest asks for a rematch, the host starts it, and the link goes on working', async () => {
  const { app, ben } = await underWay();
  expect(await ben.call('rematch')).toEqual(refused('not-over'));
  for (const [index, cell] of rowsFleet().flatMap(shipCells).entries()) {
    await app.must('match:fire', [{ col: index % 5, row: Math.floor(index / 5) }]);
    valueOf(await ben.call('fire', [cell]));
  }
  expect(ben.match()).toMatchObject({
    outcome: { winner: 1 },
    fleets: [rowsFleet(), rowsFleet(4)],
  });
  await ben.call('rematch');
  expect(app.latest('invitation').wantsRematch).toBe(true);

  await app.must('match:rematch');
  expect(app.latest('invitation')).toMatchObject({ guest: 'present', wantsRematch: false });
  expect(ben.match()).toMatchObject({ id: '2', fleets: ['unplaced', 'unplaced'] });
});

test.each([
  ['match:rematch', { seat: 'yours', match: { id: '2' } }, 1],
  ['match:leave', { seat: 'gone' }, 0],
] as const)(
  'a guest who was away at the end is shown the result, after %s',
  async (next, then, links) => {
    const { app, ben } = await underWay();
    ben.leave();
    await app.must('match:resign');
    await app.must(next);
    expect(JSON.stringify((await app.network.open()).views)).not.toContain('outcome');

    const back = await app.network.open(ben.key);
    expect(back.views).toMatchObject([{ match: { id: '1', outcome: { winner: 1 } } }, then]);
    await back.call('hello', { key: ben.key, looking: true });
    await until(() => expect(app.network.listening.size).toBe(links));
  },
);

test('quitting does not wait for a guest to see the result', async () => {
  const { app, ben } = await underWay();
  ben.leave();
  await app.must('match:resign');
  await app.app.close();
  expect(app.network.listening.size).toBe(0);
});

test('a game is saved once a fleet is placed, and resumes after a restart', async () => {
  const { app, ben } = await underWay();
  await app.must('match:fire', [{ col: 0, row: 4 }]);
  const { id } = app.latest('match');
  await app.start(SETUP);
  const unplayed = app.latest('match').id;
  await app.app.close();

  const restarted = await testApp({}, app.folder);
  expect(await restarted.storage.games.get(unplayed)).toBeUndefined();
  await restarted.must('match:resume', id);
  await linkOpens(restarted);
  const page = await restarted.network.open(ben.key);
  expect(page.view()).toEqual({ seat: 'free', host: 'Ada', name: 'Ben', rules: PRESETS.funkit });
  await page.call('join', 'Ben');
  expect(page.match()).toMatchObject({ fleets: ['hidden', rowsFleet(4)], turn: 1 });
});

test('resuming one guest’s game does not show it to another who is connected', async () => {
  const { app } = await underWay();
  const { id } = app.latest('match');
  await app.must('match:leave');
  await app.start(SETUP);
  await linkOpens(app);
  const cleo = await app.network.open();
  await cleo.call('join', 'Cleo');
  const seen = cleo.views.length;
  await app.must('match:resume', id);
  expect(cleo.views.slice(seen)).toEqual([{ seat: 'gone', why: 'closed' }]);
});

test('a game has at most one guest, who places their own fleet', async () => {
  const app = await testApp();
  const players: MatchSetup['players'] = [UNNAMED_GUEST, UNNAMED_GUEST];
  expect(await app.start({ ...SETUP, players })).toEqual(refused('two-guests'));
  expect(await app.start({ players: SETUP.players })).toEqual(refused('guest-fleet'));
});
