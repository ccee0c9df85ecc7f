// The fixtures are never to be edited: every later version must open them as they are.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PRESETS } from '../../common/rules';
import { scratchFolder } from '../testing/scratch-folder';
import { FORMAT_VERSION } from './documents/document';
import { openStorage, type Storage } from './storage';
import { ALL_WELL, ids } from './testing/folders';
import { idOf } from './testing/samples';

function openFixture(version: number): Promise<Storage> {
  const folder = scratchFolder();
  cpSync(join(__dirname, 'fixtures', `version-${version}`), folder, { recursive: true });
  return openStorage(folder);
}

test('opens a folder of format version 1', async () => {
  const storage = await openFixture(1);

  expect(storage.settings.get()).toMatchObject({
    theme: 'dark',
    playerName: 'Zoë',
    level: 'captain',
  });
  expect(await storage.layouts.list()).toMatchObject([
    {
      name: 'Wide open',
      rules: { columns: 15, rows: 12, shipLengths: [6, 1], shipsMayTouch: false },
    },
    { name: 'Corners', rules: PRESETS.funkit },
  ]);
  expect((await storage.layouts.get(idOf(2)))?.fleet).toEqual([
    { col: 14, row: 6, length: 6, orientation: 'V' },
    { col: 0, row: 11, length: 1, orientation: 'H' },
  ]);
  expect(await storage.games.list()).toMatchObject([
    { players: [{ kind: 'kit' }, { kind: 'infrared' }], outcome: { winner: 0, by: 'resignation' } },
    { shots: [2, 1], hits: [2, 0], outcome: null, assisted: true },
    { shots: [3, 1], outcome: { winner: 0, by: 'sinking' } },
  ]);
  expect(ids(await storage.games.unfinished())).toEqual([idOf(4)]);
  expect((await storage.games.get(idOf(4)))?.game.shots[0]).toEqual([
    { cell: { col: 4, row: 8 }, result: 'hit' },
    { cell: { col: 5, row: 8 }, result: 'sunk', ship: 4 },
  ]);
  expect((await storage.games.get(idOf(3)))?.game.first).toBe(1);
  expect((await storage.games.get(idOf(5)))?.game.fleets[1]).toBe('unknown');
  expect(storage.status()).toEqual(ALL_WELL);
});

test('opens a folder of format version 2', async () => {
  const storage = await openFixture(2);

  expect(storage.settings.get().level).toBe('fleet-admiral');
  expect(storage.forgotten.until('Bo')).toBe(Date.UTC(2026, 1, 1, 9));
  expect(await storage.layouts.list()).toMatchObject([{ rules: { salvo: true } }]);
  expect(await storage.games.list()).toMatchObject([
    { secondTry: true, assisted: true },
    { players: [{ name: 'Zoë' }, { level: 'fleet-admiral' }] },
    { players: [{ name: 'Zoë' }, { kind: 'guest' }], outcome: { winner: 0 } },
    { begun: false },
    { shots: [4, 1], volleys: [2, 1], outcome: { winner: 0, by: 'sinking' } },
  ]);
  expect(ids(await storage.games.unfinished())).toEqual([idOf(15), idOf(13)]);
  const saved = await storage.games.get(idOf(15));
  expect(saved?.habits).toEqual({ fleets: [saved?.game.fleets[0]], openings: [[7, 4]] });
  expect(saved?.choices).toEqual({ fleets: ['seat', 'seat'], first: 0 });
  expect(storage.status()).toEqual(ALL_WELL);
});

async function contentsOf({ games, layouts, settings }: Storage) {
  return {
    games: await Promise.all(ids(await games.list()).map((id) => games.get(id))),
    unfinished: ids(await games.unfinished()),
    layouts: (await layouts.list()).map((layout) => ({ ...layout, revision: undefined })),
    settings: settings.get(),
  };
}

test.each([1, 2])('all of version %i is written back at the current version', async (version) => {
  const storage = await openFixture(version);
  const before = await contentsOf(storage);
  for (const layout of await storage.layouts.list()) await storage.layouts.save(layout);
  for (const game of before.games) await storage.games.save(game!);
  await storage.settings.update({});

  expect(await contentsOf(await openStorage(storage.folder))).toEqual(before);
  const files = ['games', 'layouts'].flatMap((folder) =>
    readdirSync(join(storage.folder, folder)).map((name) => join(folder, name)),
  );
  for (const file of [...files, 'settings.json']) {
    const text = readFileSync(join(storage.folder, file), 'utf8');
    expect(JSON.parse(text).version).toBe(FORMAT_VERSION);
  }
});
