// The app against a board that behaves as the original Battleships does.
import { beforeAll, expect, test } from 'vitest';
import { KIT_RESTORING, KIT_STALLED, KIT_STUCK } from '../../../common/api/views/match';
import { allCells, cellName, parseCells } from '../../../common/cells';
import type { KitKey } from '../../../common/kits';
import { UNNAMED_GUEST } from '../../../common/players';
import { PRESETS } from '../../../common/rules';
import { shipCells, type Fleet } from '../../../common/ships';
import { shotsBy } from '../../../common/shots';
import { boardId, OLD_IMAGE, ownerOf, splicedLookalike } from '../original/testing/boards';
import { PluggedKits } from '../testing/plugged-kits';
import { COMPUTER, person, rowsFleet, testApp, until, type TestApp } from '../testing/test-app';

const kitId = boardId('A');
const BOARD = { kind: 'kit', name: 'Griffin', kitId, virtual: false } as const;
const SEAT = { from: 'seat' } as const;

/** Its ships touch, so that their cells alone would not say which is which. */
const FLEET: Fleet = [
  { col: 1, row: 3, length: 4, orientation: 'V' },
  { col: 1, row: 0, length: 3, orientation: 'V' },
  { col: 2, row: 6, length: 2, orientation: 'H' },
];

/** Places what is left of the longest ship on C5 to E5. */
const FAULTY_ROTATION: KitKey[] = ['push', 'east', 'east', 'push', 'button'];

let image: Uint8Array;
beforeAll(() => void (image = splicedLookalike()));

const boardIn = (app: TestApp) => app.latest('kits')?.kits.find((kit) => kit.kitId === kitId);
const story = (app: TestApp) =>
  app.latest('match').moves.map(({ cell, result }) => `${cellName(cell)} ${result}`);

async function attached(ports: PluggedKits, folder?: string) {
  const app = await testApp({ ports }, folder);
  await until(() => expect(boardIn(app)?.runs).toBe('mirrored'));
  return app;
}

async function layoutOf(app: TestApp, fleet: Fleet) {
  const { id } = await app.must('layouts:save', { name: 'Mine', rules: PRESETS.funkit, fleet });
  return { from: 'layout', id } as const;
}

/** Griffin against Ada, whose ships are on rows 5 to 7. */
const startAgainstAda = async (app: TestApp, first: 0 | 1 | 'first-ready') =>
  app.start({
    players: [BOARD, person('Ada')],
    fleets: [SEAT, await layoutOf(app, rowsFleet(4))],
    first,
  });

async function adaFires(app: TestApp, call: string) {
  await until(() => expect(app.latest('match').turn).toBe(1));
  await app.must('match:fire', parseCells(call)!);
}

test('a board flashed by the last release plays a whole game over a link with 250 ms of delay', async () => {
  const ports = new PluggedKits().plug('A', { image: OLD_IMAGE });
  const app = await attached(ports);
  expect(boardIn(app)?.game).toBeNull();
  await app.must('kits:declare-original', { kitId, isOriginal: true });
  ports.delayMs = 250;
  await app.start({
    players: [BOARD, COMPUTER],
    fleets: [SEAT, await layoutOf(app, rowsFleet(4))],
    first: 0,
  });
  const shots = [{ col: 4, row: 6 }, ...rowsFleet(4).flatMap(shipCells)];
  Object.assign(ownerOf(ports, 'A'), { fleet: FLEET, shots: [...shots] });

  await until(() => expect(boardIn(app)?.game?.activity).toMatch(/^Won/));
  const { fleets, moves, outcome } = app.latest('match');
  expect([fleets[0], outcome]).toEqual([FLEET, { winner: 0, by: 'sinking' }]);
  expect(shotsBy(moves, 0).map(({ cell }) => cell)).toEqual(shots);
  expect(app.events.filter(({ name, data }) => name === 'match' && data?.trouble)).toEqual([]);
  expect(await app.storage.games.list()).toMatchObject([{ players: [BOARD, COMPUTER] }]);

  const { id } = await app.must('kits:save-fleet', { kitId, name: 'Read' });
  expect((await app.storage.layouts.get(id))?.fleet).toEqual(FLEET);
  await app.must('match:rematch');
  await until(() => expect(app.latest('match').trouble?.code).toBe(KIT_STUCK));
});

test('a game against a person is secret, and is restored after a replug by replaying it', async () => {
  const ports = new PluggedKits().plug('A', { image });
  const app = await attached(ports);
  await startAgainstAda(app, 1);
  const startedAt = app.events.length;
  Object.assign(ownerOf(ports, 'A'), { fleet: FLEET, shots: parseCells('A5 C6') });
  await adaFires(app, 'B4');
  await adaFires(app, 'E1');
  await until(() => expect(story(app)).toEqual(['B4 hit', 'A5 hit', 'E1 miss', 'C6 hit']));

  // Its owner places again, so that it calls with the byte of a shot at B1.
  ports.unplug('A');
  ports.plug('A', { image });
  await until(() => expect(app.latest('match').trouble?.message).toMatch(/Griffin has restarted/));
  const owner = Object.assign(ownerOf(ports, 'A'), { fleet: rowsFleet(4) as Fleet | null });
  await until(() => expect(boardIn(app)?.game?.stage).toBe('ready'));
  owner.fleet = null;
  expect([app.latest('match').trouble?.code, story(app).length]).toEqual([KIT_STALLED, 4]);

  await app.must('match:restore');
  await until(() => expect(app.latest('match').trouble?.code).toBe(KIT_RESTORING));
  await until(() => expect(app.latest('match').trouble).toBeNull());
  await adaFires(app, 'B1');
  owner.shots = parseCells('B7')!;
  await until(() => expect(story(app).slice(4)).toEqual(['B1 hit', 'B7 hit']));

  await app.must('match:leave');
  const seen = app.events.slice(startedAt);
  expect(seen.filter(({ name }) => name === 'frame')).toEqual([]);
  expect(JSON.stringify(seen)).not.toContain('"orientation":"V"');
  expect(boardIn(app)?.standing).toBe('secret');
  await until(() =>
    expect(boardIn(app)).toMatchObject({
      standing: 'free',
      game: { stage: 'placing', shipsPlaced: 0 },
    }),
  );
  expect(app.errors).toEqual([]);
});

test('a guest plays it, and is never sent its fleet', async () => {
  const ports = new PluggedKits().plug('A', { image });
  const app = await attached(ports);
  await app.start({ players: [BOARD, UNNAMED_GUEST], fleets: [SEAT, SEAT], first: 0 });
  await until(() => expect(app.network.listening.size).toBe(1));
  const guest = await app.network.open();
  await guest.call('join', 'Ben');
  await guest.call('place', rowsFleet(4));
  Object.assign(ownerOf(ports, 'A'), { fleet: FLEET, shots: parseCells('A5 E1') });
  await until(() => expect(guest.match().turn).toBe(1));
  await guest.call('fire', parseCells('B4')!);
  await until(() => expect(story(app)).toEqual(['A5 hit', 'B4 hit', 'E1 miss']));
  expect(JSON.stringify(guest.views)).not.toContain('"orientation":"V"');
});

test('a fleet that has lost a cell to the rotation fault plays by the board’s answers', async () => {
  const ports = new PluggedKits().plug('A', { image });
  const app = await attached(ports);
  await startAgainstAda(app, 1);
  for (const key of FAULTY_ROTATION) ports.bench.press('A', key);
  Object.assign(ownerOf(ports, 'A'), {
    fleet: [FLEET[0], ...rowsFleet(4).slice(1)],
    shots: parseCells('A7 B7'),
  });
  await adaFires(app, 'E5');
  await adaFires(app, 'B5');
  await until(() => expect(story(app)).toEqual(['E5 hit', 'A7 hit', 'B5 miss', 'B7 hit']));
  expect(app.latest('match').fleets[0]).toBe('unknown');

  ports.unplug('A');
  ports.plug('A', { image });
  await until(() => expect(app.latest('match').trouble?.message).toMatch(/cannot be restored/));
});

test('a board that placed before it was attached fires first, and is taken up again after the app restarts', async () => {
  const ports = new PluggedKits().plug('A', { image });
  const owner = Object.assign(ownerOf(ports, 'A'), {
    fleet: FLEET as Fleet | null,
    shots: parseCells('A7')!,
  });
  await until(() => expect(ports.bench.takeInfrared()).toMatchObject([{ byte: 1 }]));
  const first = await attached(ports);
  await first.start({
    players: [BOARD, COMPUTER],
    fleets: [SEAT, { from: 'random' }],
    first: 'first-ready',
  });
  await until(() => expect(boardIn(first)?.game?.activity).toBe('Aiming shot 2'));
  const { id, fleets, moves } = first.latest('match');
  expect([fleets[0], moves[0]?.side]).toEqual(['unknown', 0]);
  await first.app.close();

  const second = await attached(ports, first.folder);
  await second.must('match:resume', id);
  await until(() => expect(boardIn(second)?.game?.activity).toBe('Aiming shot 2'));
  owner.shots = allCells(PRESETS.funkit).slice(-1);
  await until(() => expect(story(second)).toHaveLength(4));
});

test('a layout is placed by the keys, from whatever state the board is in', async () => {
  const ports = new PluggedKits().plug('A', { image });
  const app = await attached(ports);
  for (const fleet of [rowsFleet(4), FLEET]) {
    await app.must('kits:send-layout', { kitId, id: (await layoutOf(app, fleet)).id });
    await until(() => expect(boardIn(app)?.game?.stage).toBe('ready'));
    const { id } = await app.must('kits:save-fleet', { kitId, name: 'Read' });
    expect((await app.storage.layouts.get(id))?.fleet).toEqual(fleet);
  }
});
