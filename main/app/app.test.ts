import { expect, test, vi } from 'vitest';
import { allCells } from '../../common/cells';
import { PRESETS } from '../../common/rules';
import { inlineOpponent } from '../opponent/testing/inline-opponent';
import { COMPUTER, person, rowsFleet, testApp, until } from './testing/test-app';

const A1 = { col: 0, row: 0 };
const TWO_PEOPLE = { players: [person('Ada'), person('Grace')] };

test.each([
  ['match:explode', undefined, 'unknown-command'],
  ['constructor', undefined, 'unknown-command'],
  ['match:fire', [{ col: 0.5, row: 0 }], 'invalid-input'],
  ['history:open', '../settings', 'invalid-input'],
  ['app:change-settings', { theme: 'plaid' }, 'invalid-input'],
  ['match:fire', [A1], 'no-match'],
  ['layouts:save', { name: 'x', rules: PRESETS.classic, fleet: rowsFleet() }, 'illegal-fleet'],
])('refuses %s with %j', async (name, input, code) => {
  const { app } = await testApp();
  expect(await app.call(name, input)).toMatchObject({ ok: false, error: { code } });
});

test('a move is on disk before it is shown', async () => {
  const { storage, start, must, latest } = await testApp();
  await start({});
  const save = storage.games.save.bind(storage.games);
  const shownWhenSaved: number[] = [];
  storage.games.save = async (saved) => {
    await save(saved);
    shownWhenSaved.push(latest('match').moves.length);
  };
  await must('match:fire', [A1]);
  await until(() => expect(latest('match').moves).toHaveLength(2));
  expect(shownWhenSaved).toEqual([0, 1]);
});

test('two shots sent at once cannot take two turns', async () => {
  const { start, must, call } = await testApp();
  await start(TWO_PEOPLE);
  await must('match:lift-curtain');
  const replies = await Promise.all([
    call('match:fire', [A1]),
    call('match:fire', [{ col: 1, row: 0 }]),
  ]);
  expect(replies).toMatchObject([{ ok: true }, { error: { code: 'not-your-turn' } }]);
});

test('the curtain must fall before the other side is shown, and falls on a reload', async () => {
  const { start, must, call, latest } = await testApp();
  await start(TWO_PEOPLE);
  expect(await call('match:fire', [A1])).toMatchObject({ error: { code: 'not-yours' } });
  await must('match:lift-curtain');
  await must('match:fire', [A1]);
  await must('match:lift-curtain');
  await must('match:show-fleets', true);
  expect(latest('match')).toMatchObject({
    viewer: 0,
    handOver: true,
    fleets: [expect.any(Array), 'hidden'],
  });
  expect((await must('app:open')).match).toMatchObject({
    curtainFor: 1,
    fleets: ['hidden', 'hidden'],
  });
  expect(await call('coach:advise')).toMatchObject({ error: { code: 'no-coach' } });
});

test('a seed repeats a game, even across a restart', async () => {
  async function playOut(restartAfter: number) {
    let app = await testApp();
    await app.start({ fleets: [{ from: 'random' }, { from: 'seat' }], first: 'lot', seed: 7 });
    for (const [shot, cell] of allCells(PRESETS.funkit).entries()) {
      await until(() =>
        expect(app.latest('match').turn === 0 || app.latest('match').outcome).toBeTruthy(),
      );
      if (shot === restartAfter) {
        const { id } = app.latest('match');
        await app.app.close();
        app = await testApp({}, app.folder);
        await app.must('match:resume', id);
      }
      if (!app.latest('match').outcome) await app.must('match:fire', [cell]);
    }
    const { moves, fleets, outcome } = app.latest('match');
    return { moves, fleets, outcome };
  }
  const straight = await playOut(-1);
  expect(straight.outcome).not.toBeNull();
  expect(await playOut(4)).toEqual(straight);
});

test('under "first ready", a placed fleet starts, and two ready fleets draw lots', async () => {
  const { start, must, latest } = await testApp();
  await start({
    ...TWO_PEOPLE,
    fleets: [{ from: 'seat' }, { from: 'random' }],
    first: 'first-ready',
  });
  await must('match:lift-curtain');
  await must('match:place', { fleet: rowsFleet() });
  expect(latest('match').turn).toBe(1);

  const starters = new Set();
  for (let seed = 0; seed < 10; seed++) {
    await start({ ...TWO_PEOPLE, first: 'first-ready', seed });
    starters.add(latest('match').turn);
  }
  expect(starters).toEqual(new Set([0, 1]));
});

test('a refused set-up leaves the game in progress alone', async () => {
  const { start, latest } = await testApp();
  await start({});
  const { id } = latest('match');
  const file = { name: 'bad.txt', base64: btoa('Battleship E1 H') };
  expect(await start({ fleets: [{ from: 'file', file }, { from: 'random' }] })).toMatchObject({
    error: { message: expect.stringMatching(/^bad\.txt holds no legal fleet/) },
  });
  const crowded = { ...PRESETS.funkit, shipLengths: Array(12).fill(3) };
  expect(await start({ rules: crowded })).toMatchObject({ error: { code: 'too-crowded' } });
  expect(latest('match').id).toBe(id);
});

test('the computer is given only its own shots, and leaving cancels its search', async () => {
  const chooseVolley = vi.fn(() => new Promise<never>(() => {}));
  const { start, must } = await testApp({ opponent: { ...inlineOpponent, chooseVolley } });
  await start({});
  await must('match:fire', [A1]);
  await until(() => expect(chooseVolley).toHaveBeenCalled());
  const [position, , , signal] = chooseVolley.mock.calls[0];
  expect(position).toEqual({ rules: PRESETS.funkit, shots: [], count: 1 });
  expect(signal.aborted).toBe(false);
  await must('match:leave');
  expect(signal.aborted).toBe(true);
});

test('a computer that fails is reported, and the game is kept', async () => {
  const chooseVolley = () => Promise.reject(new Error('out of memory'));
  const { start, must, latest, errors } = await testApp({
    opponent: { ...inlineOpponent, chooseVolley },
  });
  await start({ players: [COMPUTER, person('Ada')] });
  await until(() => expect(latest('match').trouble?.code).toBe('computer-failed'));
  expect(errors).toHaveLength(1);
  expect((await must('history:list', { onlyResumable: true, count: 9 })).games).toHaveLength(1);
});
