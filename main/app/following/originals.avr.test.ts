// Games over infrared with kits that behave as the original Battleships does.
import { Worker } from 'node:worker_threads';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cellName, parseCells } from '../../../common/cells';
import { virtualKitId } from '../../../common/kits';
import { PRESETS } from '../../../common/rules';
import { shipCells } from '../../../common/ships';
import { movesOf } from '../../engine/game';
import { bundle, type Bundle } from '../../testing/bundle';
import { SHIPPED_IMAGE } from '../../testing/firmware-image';
import { behavesAsOriginal } from '../original/recognise';
import { boardId, OLD_IMAGE, ownerOf, splicedLookalike } from '../original/testing/boards';
import { lookalikeHex, QUICK } from '../original/testing/lookalike';
import { kitIdOf, PluggedKits } from '../testing/plugged-kits';
import { rowsFleet, testApp, until, type TestApp } from '../testing/test-app';

const FLEETS = { A: rowsFleet(4), B: rowsFleet(3) };

let image: Uint8Array;
let worker: Bundle;
beforeAll(async () => {
  image = splicedLookalike();
  worker = await bundle('main/emulator/worker.ts');
});
afterAll(() => worker.remove());

const stages = (app: TestApp) => app.latest('kits')?.kits.map(({ game }) => game?.stage);
const followed = (app: TestApp) => app.latest('kits').followed[0];

async function storedGames(app: TestApp) {
  const games = await Promise.all(
    (await app.storage.games.list()).map(({ id }) => app.storage.games.get(id)),
  );
  return games.map((saved) => ({
    fleets: saved!.game.fleets,
    story: movesOf(saved!.game).map(({ cell, result }) => `${cellName(cell)} ${result}`),
  }));
}

/** A places first. Each owner then fires these shots. */
async function play(app: TestApp, ports: PluggedKits, shots: { A: string; B: string }) {
  Object.assign(ownerOf(ports, 'A'), { fleet: FLEETS.A, shots: parseCells(shots.A) });
  await until(() => expect(stages(app)[0]).toBe('ready'));
  Object.assign(ownerOf(ports, 'B'), { fleet: FLEETS.B, shots: parseCells(shots.B) });
}

test.each([false, true])('one board tells a whole game, and its echo is %s', async (echo) => {
  const ports = new PluggedKits().plug('A', { image }).plug('B', { image, unseen: true });
  ports.bench.setFaults({ echo });
  const app = await testApp({ ports });
  await until(() => expect(stages(app)).toEqual(['placing']));
  // The bytes of A1 and B1 are also those of the answers.
  await play(app, ports, { A: 'A1 B1 A6', B: 'A1 B1 A7' });
  const story = ['A1 miss', 'A1 miss', 'B1 miss', 'B1 miss', 'A6 hit', 'A7 hit'];
  await until(async () =>
    expect(await storedGames(app)).toEqual([{ fleets: [FLEETS.A, 'unknown'], story }]),
  );
});

test('two boards flashed by the last release tell one game between them', async () => {
  const ports = new PluggedKits().plug('A', { image: OLD_IMAGE }).plug('B', { image: OLD_IMAGE });
  const app = await testApp({ ports });
  await until(() =>
    expect(app.latest('kits')?.kits.map(({ runs }) => runs)).toEqual(['mirrored', 'mirrored']),
  );
  for (const slot of ['A', 'B'] as const)
    await app.must('kits:declare-original', { kitId: boardId(slot), isOriginal: true });
  await play(app, ports, { A: 'A6 E7', B: 'B7 E7' });
  await until(() => expect(followed(app)?.moves).toHaveLength(4));
  const [game, another] = await storedGames(app);
  expect([game?.story, another]).toEqual([['A6 hit', 'B7 hit', 'E7 miss', 'E7 miss'], undefined]);
  expect(game?.fleets).toEqual(expect.arrayContaining([FLEETS.A, FLEETS.B]));
});

async function facing(hex: Buffer | null) {
  const ports = new PluggedKits().plug('A', { image });
  const app = await testApp({
    ports,
    spawnEmulator: () => new Worker(worker.path),
    recognise: async (program) => behavesAsOriginal(program),
    firmwarePath: SHIPPED_IMAGE,
  });
  const file = hex && {
    name: 'game.hex',
    base64: hex.toString('base64'),
    modifiedAt: 0,
    path: null,
  };
  await app.must('bench:load', { slots: ['B'], file });
  await until(() => expect(stages(app)).toEqual(['placing', 'placing']));
  await app.must('kits:face', { kitId: boardId('A') });
  const { id } = await app.must('layouts:save', {
    name: 'B',
    rules: PRESETS.funkit,
    fleet: FLEETS.B,
  });
  Object.assign(ownerOf(ports, 'A'), { fleet: FLEETS.A, shots: shipCells(FLEETS.B[2]!) });
  await until(() => expect(stages(app)[0]).toBe('ready'));
  await app.must('kits:send-layout', { kitId: virtualKitId('B'), id });
  await until(() => expect(followed(app)?.moves).toHaveLength(1));
  return { app, ports };
}

test('a faced board that restarts is not taken to have fired at B1, and its game is restored', async () => {
  const { app, ports } = await facing(null);
  await until(async () => {
    // The first push may only skip what the kit is showing.
    for (const down of [true, false])
      await app.must('kits:control', { kitId: virtualKitId('B'), control: 'push', down });
    expect(followed(app)?.moves.length).toBeGreaterThan(1);
  });
  await until(() => expect(followed(app)?.moves.length).toBeGreaterThan(2));
  const [before] = await storedGames(app);
  const { id } = followed(app)!;

  ports.unplug('A');
  ports.plug('A', { image });
  await until(() => expect(followed(app)?.stall).toMatch(/has restarted/));
  const owner = Object.assign(ownerOf(ports, 'A'), { fleet: FLEETS.A as typeof FLEETS.A | null });
  await until(() => expect(stages(app)[0]).not.toBe('placing'));
  owner.fleet = null;
  expect(await storedGames(app)).toEqual([before]);

  await app.must('following:restore', id);
  await until(() =>
    expect(app.latest('kits').kits.map(({ game }) => game?.activity)).toEqual([
      'Waiting for the other side',
      'Aiming shot 2',
    ]),
  );
  expect([app.latest('match').id, app.latest('kits').followed, await storedGames(app)]).toEqual([
    id,
    [],
    [before],
  ]);
});

test('a virtual original is recognised, followed, and made ready for another game after a stall', async () => {
  const { app } = await facing(lookalikeHex(QUICK));
  const { id } = followed(app)!;
  for (const down of [true, false])
    await app.must('kits:control', { kitId: virtualKitId('B'), control: 'reset', down });
  await until(() => expect(followed(app)?.stall).toMatch(/Virtual kit B has restarted/));
  await app.must('following:keep-unfinished', id);
  await until(() => expect(stages(app)).toEqual(['placing', 'placing']));
  expect(app.latest('kits').followed).toEqual([]);
  expect(await storedGames(app)).toEqual([
    { fleets: expect.arrayContaining([FLEETS.A, FLEETS.B]), story: ['A6 hit'] },
  ]);
});

test('a game between two virtual originals is followed, with both fleets', async () => {
  const app = await testApp({
    spawnEmulator: () => new Worker(worker.path),
    recognise: async (program) => behavesAsOriginal(program),
  });
  const base64 = lookalikeHex(QUICK).toString('base64');
  const file = { name: 'game.hex', base64, modifiedAt: 0, path: null };
  await app.must('bench:load', { slots: ['A', 'B'], file });
  await until(() => expect(stages(app)).toEqual(['placing', 'placing']));
  for (const [index, slot] of (['A', 'B'] as const).entries()) {
    const layout = { name: slot, rules: PRESETS.funkit, fleet: FLEETS[slot] };
    const { id } = await app.must('layouts:save', layout);
    await app.must('kits:send-layout', { kitId: virtualKitId(slot), id });
    await until(() => expect(stages(app)[index]).not.toBe('placing'));
  }
  for (const [turn, slot] of (['A', 'B'] as const).entries()) {
    // The original ignores keys for a while after each change of screen.
    await until(async () => {
      for (const down of [true, false])
        await app.must('kits:control', { kitId: virtualKitId(slot), control: 'push', down });
      expect(followed(app)?.moves.length).toBeGreaterThan(turn);
    });
  }
  await until(async () =>
    expect(await storedGames(app)).toEqual([
      { fleets: [FLEETS.A, FLEETS.B], story: ['A7 miss', 'A7 hit'] },
    ]),
  );
});

test('a board with our firmware and a virtual kit, both ready, play together with the fleets that they have', async () => {
  const ports = new PluggedKits().plug('A');
  const app = await testApp({
    ports,
    spawnEmulator: () => new Worker(worker.path),
    firmwarePath: SHIPPED_IMAGE,
  });
  await app.must('bench:load', { slots: ['B'], file: null });
  await until(() => expect(stages(app)).toEqual(['placing', 'placing']));
  const pair: [string, string] = [kitIdOf('A'), virtualKitId('B')];
  expect(await app.call('following:play-together', pair)).toMatchObject({
    error: { code: 'not-ready' },
  });
  for (const [index, fleet] of [FLEETS.A, FLEETS.B].entries()) {
    const { id } = await app.must('layouts:save', { name: 'Mine', rules: PRESETS.funkit, fleet });
    await app.must('kits:send-layout', { kitId: pair[index]!, id });
  }
  await app.must('following:play-together', pair);
  await until(() => expect(stages(app)).toEqual(['battle', 'battle']));
  expect(await storedGames(app)).toEqual([{ fleets: [FLEETS.A, FLEETS.B], story: [] }]);
});
