import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../common/api/settings';
import { scratchFolder } from '../testing/scratch-folder';
import { openStorage } from './storage';
import { ALL_WELL, ids, plant } from './testing/folders';
import { idOf, sampleGame, sampleLayout } from './testing/samples';

describe('a file under another name', () => {
  async function withCopy(files: string, name: string) {
    const { games, layouts, folder } = await openStorage(scratchFolder());
    await Promise.all([games.save(sampleGame(1, 2)), layouts.save(sampleLayout(1))]);
    const copy = join(folder, files, name);
    cpSync(join(folder, files, `${idOf(1)}.json`), copy);
    return { storage: await openStorage(folder), copy };
  }

  test.each([`${idOf(1)} (conflicted copy).json`, 'Mine.JSON', 'old.json.bak'])(
    'such as %s is a game like any other, and keeps its name',
    async (name) => {
      const { storage, copy } = await withCopy('games', name);
      const { id } = (await storage.games.unfinished((game) => game.fileName === name))[0]!;
      await storage.games.save({ ...sampleGame(1, 4), id });

      const { games } = await openStorage(storage.folder);
      expect(await games.list()).toHaveLength(2);
      expect(await games.get(id)).toEqual({ ...sampleGame(1, 4), id });
      await games.remove(id);
      expect(existsSync(copy)).toBe(false);
      expect(ids(await games.list())).toEqual([idOf(1)]);
    },
  );

  test('is a layout too, while files that are not the app’s are passed over', async () => {
    const { storage } = await withCopy('layouts', 'copy.json');
    for (const name of ['._copy.json', 'desktop.ini'])
      plant(join(storage.folder, 'layouts', name), '?');
    expect(await storage.layouts.list()).toHaveLength(2);
    expect(storage.status()).toEqual(ALL_WELL);
  });

  test('is reported where it cannot be used', async () => {
    const { settings, folder } = await openStorage(scratchFolder());
    await settings.update({ sound: false });
    const path = join(folder, 'settings (conflicted copy).json');
    cpSync(join(folder, 'settings.json'), path);
    expect((await openStorage(folder)).status().problems).toMatchObject([{ code: 'unused', path }]);
  });
});

test.skipIf(process.platform === 'win32')('a pipe in the data folder is not read', async () => {
  const folder = scratchFolder();
  execFileSync('mkfifo', [join(folder, 'pipe')]);
  // Filled, so that reading it fails this test and does not hang it.
  const pipe = await open(join(folder, 'pipe'), 'r+');
  onTestFinished(() => pipe.close());
  await pipe.write('{"format": "funkit-battleships/game"}');
  expect((await openStorage(folder)).status()).toEqual(ALL_WELL);
});

describe('a flawed file', () => {
  const edits: [string, string, (text: string) => string][] = [
    ['is cut short', 'damaged', (text) => text.slice(0, 90)],
    ['is empty', 'damaged', () => ''],
    ['is other JSON', 'damaged', () => 'null'],
    ['has a wrong field', 'damaged', (text) => text.replace('"columns":5', '"columns":50')],
    ['has an illegal fleet', 'damaged', (text) => text.replace(/"\w+ [HV]"/, '"E7 H"')],
    ['has a false answer', 'damaged', (text) => text.replace('miss', 'hit')],
    ['has a shot out of turn', 'damaged', (text) => text.replace('"first": 2', '"first": 1')],
    ['is from a newer version', 'newer-version', () => '{"format":"any","version":99}'],
  ];

  test.each(edits)('that %s is reported and left intact', async (_what, code, edit) => {
    const folder = scratchFolder();
    const before = await openStorage(folder);
    await Promise.all([1, 2].map((n) => before.games.save(sampleGame(n, 9))));
    const path = join(folder, 'games', `${idOf(1)}.json`);
    const flawed = edit(readFileSync(path, 'utf8'));
    writeFileSync(path, flawed);

    const storage = await openStorage(folder);
    expect(await storage.games.get(idOf(1))).toBeUndefined();
    expect(ids(await storage.games.unfinished())).toEqual([idOf(2)]);
    expect(ids(await storage.games.list())).toEqual([idOf(2)]);
    await storage.games.remove(idOf(1));
    await storage.games.save(sampleGame(1, 10));
    expect(readFileSync(path, 'utf8')).toBe(flawed);
    expect(storage.status()).toMatchObject({ problems: [{ code, path }], unsaved: null });
    expect((await storage.games.list()).map(({ shots }) => shots)).toContainEqual([5, 5]);
  });

  test('is announced once, and withdrawn when it has gone', async () => {
    const storage = await openStorage(scratchFolder());
    const paths = [1, 2].map((n) => join(storage.folder, 'layouts', `${idOf(n)}.json`));
    plant(paths[0]!, '?');
    mkdirSync(paths[1]!);
    const listener = vi.fn();
    const unsubscribe = storage.onStatus(listener);
    await storage.layouts.list();
    await storage.layouts.list();
    expect(
      storage
        .status()
        .problems.map(({ code }) => code)
        .sort(),
    ).toEqual(['damaged', 'unreadable']);

    unsubscribe();
    paths.forEach((path) => rmSync(path, { recursive: true }));
    await storage.layouts.list();
    expect(storage.status()).toEqual(ALL_WELL);
    expect(listener).toHaveBeenCalledOnce();
  });

  test('of settings gives the defaults, and is not replaced until it is removed', async () => {
    const folder = scratchFolder();
    const path = plant(join(folder, 'settings.json'), '{"theme": "da');
    const storage = await openStorage(folder);
    await storage.settings.update({ sound: false });
    expect(storage.settings.get()).toEqual({ ...DEFAULT_SETTINGS, sound: false });
    expect(storage.status()).toMatchObject({
      problems: [{ path }],
      unsaved: { code: 'blocked' },
    });
    expect(readFileSync(path, 'utf8')).toBe('{"theme": "da');

    rmSync(path);
    await storage.retry();
    expect(storage.status()).toEqual(ALL_WELL);
    expect((await openStorage(folder)).settings.get().sound).toBe(false);
  });
});
