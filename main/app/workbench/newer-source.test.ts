import { utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../testing/scratch-folder';
import { findNewerSource, folderOf } from './source-text';

const BUILT_S = 2000;

test('a program from a browser is known by the folder and the age of its own source', async () => {
  const folder = scratchFolder();
  const save = (name: string, seconds: number) => {
    writeFileSync(join(folder, name), '');
    utimesSync(join(folder, name), seconds, seconds);
  };
  const sources = [{ file: 'game.c', path: join(folder, 'game.c'), isOwn: true }];
  const program = { symbols: { sources } };
  const file = { name: 'game.out', base64: '', modifiedAt: 1000 * BUILT_S, path: null };
  expect(folderOf(file, program)).toBe(basename(folder));

  save('game.c', BUILT_S);
  save('unused.c', BUILT_S + 1);
  expect(await findNewerSource(file, program)).toBeNull();
  save('sizes.h', BUILT_S + 1);
  expect(await findNewerSource(file, program)).toBe('sizes.h');
  save('game.c', BUILT_S + 1);
  expect(await findNewerSource(file, program)).toBe('game.c');
});
