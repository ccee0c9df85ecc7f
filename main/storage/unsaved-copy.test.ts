import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/scratch-folder';
import { valueOf } from '../testing/value-of';
import { openStorage } from './storage';
import { idOf, sampleGame, sampleLayout } from './testing/samples';

async function refusingStorage(...places: string[]) {
  const folder = join(scratchFolder(), 'data');
  writeFileSync(folder, 'a file where the folder should be');
  const storage = await openStorage(folder, [folder, ...places]);
  await storage.games.save(sampleGame(1, 2));
  await storage.layouts.save(sampleLayout(2));
  await storage.settings.update({ sound: false });
  return storage;
}

test('one copy, in the first place that takes it, brings back the latest work', async () => {
  const place = scratchFolder();
  const storage = await refusingStorage(place);
  await Promise.all([storage.copyUnsaved(), storage.copyUnsaved()]);
  await storage.games.save(sampleGame(1, 4));
  const directions = valueOf(await storage.copyUnsaved());

  const made = readdirSync(place).map((name) => join(place, name));
  expect(made).toHaveLength(1);
  expect(directions).toContain(made[0]);
  rmSync(storage.folder);
  cpSync(made[0]!, storage.folder, { recursive: true });
  const restored = await openStorage(storage.folder);
  expect(await restored.games.unfinished()).toMatchObject([{ id: idOf(1), shots: [2, 2] }]);
  expect(await restored.layouts.list()).toMatchObject([sampleLayout(2)]);
  expect(restored.settings.get().sound).toBe(false);
});

test('a copy that can go nowhere is refused', async () => {
  const storage = await refusingStorage();
  expect(await storage.copyUnsaved()).toMatchObject({
    error: { code: 'no-copy' },
  });
});
