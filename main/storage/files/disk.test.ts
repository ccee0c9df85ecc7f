import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import type * as FileSystem from 'node:fs/promises';
import { basename, join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { scratchFolder } from '../../testing/scratch-folder';
import { reviseFile } from './disk';
import { openStorage } from '../storage';
import { plant } from '../testing/folders';
import { idOf, sampleGame, sampleLayout } from '../testing/samples';

/** Awaited before each step that changes the disk, so that a test can fail, delay or log it. */
let beforeStep: (step: string, path: string) => unknown;
beforeEach(() => void (beforeStep = () => undefined));

vi.mock('node:fs/promises', async (importOriginal) => {
  const real = await importOriginal<typeof FileSystem>();
  return {
    ...real,
    async rename(from: string, to: string) {
      await beforeStep('rename', to);
      return real.rename(from, to);
    },
    async open(path: string, flags: string) {
      const file = await real.open(path, flags);
      return {
        close: () => file.close(),
        async writeFile(text: string) {
          // A disk that fills takes part of the text before it refuses the rest.
          await file.writeFile(text.slice(0, 10));
          await beforeStep('write', path);
          await file.writeFile(text.slice(10));
        },
        async sync() {
          await beforeStep('flush', path);
          await file.sync();
        },
      };
    },
  };
});

const failWith = (code: string, failing = 'write'): void => {
  beforeStep = (step) => {
    if (step === failing) throw Object.assign(new Error(code), { code });
  };
};

describe('revising a file', () => {
  function scratchFile() {
    const folder = scratchFolder();
    const [drafts, path] = [join(folder, 'drafts'), join(folder, 'file')];
    mkdirSync(drafts);
    const append = (word: string) => reviseFile(drafts, path, (present = '') => present + word);
    return { folder, drafts, path, append };
  }

  test('flushes the draft, renames it, and then flushes the folder', async () => {
    const { folder, append } = scratchFile();
    const steps: string[] = [];
    beforeStep = (step, path) => steps.push(`${step} ${basename(path).replace(/.*\./, '')}`);
    await append('text');
    expect(steps).toEqual([
      'write draft',
      'flush draft',
      'rename file',
      `flush ${basename(folder)}`,
    ]);
  });

  test.each(['write', 'flush', 'rename'])(
    'loses nothing to a rival that overtakes it just before its %s',
    async (overtakenAt) => {
      const { path, append } = scratchFile();
      beforeStep = (step) => {
        if (step !== overtakenAt) return undefined;
        beforeStep = () => undefined;
        return append('rival ');
      };
      await append('mine');
      expect(readFileSync(path, 'utf8')).toBe('rival mine');
    },
  );

  test('clears away abandoned drafts, but not live drafts of other files', async () => {
    const { drafts, append } = scratchFile();
    for (const name of ['old.draft', 'live.draft']) writeFileSync(join(drafts, name), '');
    utimesSync(join(drafts, 'old.draft'), 0, 0);
    await append('text');
    expect(readdirSync(drafts)).toEqual(['live.draft']);
  });
});

test('a second list reuses the rows of unchanged files only', async () => {
  const folder = scratchFolder();
  const [one, two] = [await openStorage(folder), await openStorage(folder)];
  await Promise.all([1, 2].map((n) => one.games.save(sampleGame(n, 2))));
  const later = Date.now() + 60_000;
  const clock = vi.spyOn(Date, 'now').mockReturnValue(later);
  const [unchanged] = await one.games.list();
  clock.mockRestore();

  await two.games.save(sampleGame(1, 4));
  utimesSync(join(folder, 'games', `${idOf(1)}.json`), new Date(later), new Date(later));
  const rows = await one.games.list();
  expect(rows[0]).toBe(unchanged);
  expect(rows[1]?.shots).toEqual([2, 2]);
});

describe('a disk that refuses', () => {
  test.each([
    ['ENOSPC', 'write', 'disk-full', 'Free some space'],
    ['EDQUOT', 'flush', 'disk-full', 'Free some space'],
    ['EROFS', 'rename', 'read-only', 'Make it writable'],
    ['EIO', 'write', 'write-failed', 'EIO'],
  ])(
    'with %s at the %s keeps the old file, and the work in memory',
    async (error, step, code, remedy) => {
      const storage = await openStorage(scratchFolder());
      await storage.games.save(sampleGame(1, 1));
      const listener = vi.fn();
      storage.onStatus(listener);

      failWith(error, step);
      await storage.games.save(sampleGame(1, 2));
      await storage.games.save(sampleGame(2, 0));
      await storage.layouts.save(sampleLayout(3));
      await storage.settings.update({ sound: false });

      expect(storage.status().unsaved).toEqual({
        code,
        message: expect.stringContaining(remedy),
        ids: [1, 2, 3].map(idOf),
      });
      expect(listener).toHaveBeenCalledTimes(3);
      expect(await storage.games.get(idOf(1))).toEqual(sampleGame(1, 2));
      expect(await storage.games.unfinished()).toHaveLength(2);
      expect(await storage.layouts.list()).toEqual([sampleLayout(3)]);
      expect(storage.settings.get().sound).toBe(false);
      const onDisk = await openStorage(storage.folder);
      expect(await onDisk.games.get(idOf(1))).toEqual(sampleGame(1, 1));
      expect(readdirSync(join(storage.folder, 'drafts'))).toEqual([]);
    },
  );

  test.each(['retry', 'close', 'the next save'] as const)(
    'is written by %s once it can be',
    async (way) => {
      const storage = await openStorage(scratchFolder());
      failWith('ENOSPC');
      await storage.games.save(sampleGame(1, 2));
      beforeStep = () => undefined;
      await (way === 'the next save' ? storage.layouts.save(sampleLayout(2)) : storage[way]());
      expect(storage.status().unsaved).toBeNull();
      expect(await (await openStorage(storage.folder)).games.unfinished()).toHaveLength(1);
    },
  );

  test.each(['', 'games', 'drafts', 'unfinished'])(
    'because the folder %j is a file names that file',
    async (name) => {
      const folder = join(scratchFolder(), 'data');
      const obstacle = plant(join(folder, name), '');
      const storage = await openStorage(folder);
      await storage.games.save(sampleGame(1, 2));
      expect(storage.status().unsaved).toMatchObject({
        code: 'not-a-folder',
        message: expect.stringContaining(`${obstacle} is a file`),
      });
    },
  );
});
