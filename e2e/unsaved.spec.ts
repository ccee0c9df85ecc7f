import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStorage } from '../main/storage/storage';
import { launchBrowser, launchElectron, type Host } from './support/hosts';
import { choose, click, openSection } from './support/steps';
import { expect, test as base } from './support/test';

/** An app whose data folder cannot be written to. `copies` lists what it has put in its home. */
const test = base.extend<{ stuck: Host & { home: string; copies(): string[] } }>({
  stuck: async ({ host }, use) => {
    const scratch = mkdtempSync(join(tmpdir(), 'battleships-'));
    const [home, dataFolder] = [join(scratch, 'home'), join(scratch, 'data')];
    mkdirSync(home);
    writeFileSync(dataFolder, 'a file where the folder should be');
    const launch = host === 'electron' ? launchElectron : launchBrowser;
    const app = await launch(dataFolder, { env: { HOME: home, USERPROFILE: home } });
    const copies = () =>
      readdirSync(home).flatMap((name) => (name.includes('unsaved') ? join(home, name) : []));
    await use({ ...app, home, copies });
    await app.kill();
    await expect(() => rmSync(scratch, { recursive: true, force: true })).toPass();
  },
});

test('nothing unwritten is called saved, and quitting keeps a copy', async ({ stuck }) => {
  const { page } = stuck;
  await click(page, 'Play the computer');
  await click(page, 'Leave game');
  await expect(page.getByRole('dialog')).toContainText('could not be written to disk');
  await click(page.getByRole('dialog'), 'Leave game');
  await click(page, 'Keep a copy');
  await expect(page.getByRole('dialog')).toContainText(stuck.home);
  await click(page, 'Close');

  await openSection(page, 'Layouts');
  await click(page, 'New layout');
  await click(page, 'Shuffle');
  await click(page, /^Save/);
  await expect(page.getByText('could not be written to disk').first()).toBeVisible();

  // Electron's own dialogs cannot be driven, so this dismisses the one that says where the copy is.
  await stuck.electron?.evaluate(({ dialog }) => void (dialog.showErrorBox = () => {}));
  expect(await stuck.quit()).toBe(1);

  expect(stuck.copies()).toHaveLength(1);
  const { games, layouts } = await openStorage(stuck.copies()[0]!);
  expect(await games.unfinished()).toHaveLength(1);
  expect(await layouts.list()).toHaveLength(1);
});

test(
  'two signals ask nothing, and lose not even a setting',
  { tag: '@both' },
  async ({ stuck }) => {
    test.skip(process.platform === 'win32', 'Windows has no SIGTERM.');
    await choose(stuck.page, 'Cadet');
    await expect(stuck.page.getByRole('alert')).toContainText('not saved');
    expect(await stuck.terminate()).toBe(1);
    expect(stuck.copies()).toHaveLength(1);
    expect((await openStorage(stuck.copies()[0]!)).settings.get().level).toBe('cadet');
  },
);
