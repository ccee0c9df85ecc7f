import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStorage } from '../main/storage/storage';
import { launchBrowser, launchElectron } from './support/hosts';
import { click, openSection } from './support/steps';
import { expect, test } from './support/test';

test(
  'with an unwritable data folder nothing is called saved, and quitting keeps a copy',
  { tag: '@both' },
  async ({ host }) => {
    const scratch = mkdtempSync(join(tmpdir(), 'battleships-'));
    const [home, dataFolder] = [join(scratch, 'home'), join(scratch, 'data')];
    mkdirSync(home);
    writeFileSync(dataFolder, 'a file where the folder should be');
    const launch = host === 'electron' ? launchElectron : launchBrowser;
    const app = await launch(dataFolder, { env: { HOME: home, USERPROFILE: home } });
    const { page } = app;
    try {
      await click(page, 'Play the computer');
      await click(page, 'Leave game');
      await expect(page.getByRole('dialog')).toContainText('could not be written to disk');
      await click(page.getByRole('dialog'), 'Leave game');
      await click(page, 'Keep a copy');
      await expect(page.getByRole('dialog')).toContainText(home);
      await click(page, 'Close');

      await openSection(page, 'Layouts');
      await click(page, 'New layout');
      await click(page, 'Shuffle');
      await click(page, /^Save/);
      await expect(page.getByText('could not be written to disk').first()).toBeVisible();

      // Electron's own dialogs cannot be driven: this closes anyway, and dismisses the last word.
      page.on('dialog', () => {});
      await app.electron?.evaluate(({ dialog }) => {
        Object.assign(dialog, { showMessageBoxSync: () => 1, showErrorBox() {} });
      });
      expect(await app.quit()).toBe(1);

      const copies = readdirSync(home).filter((name) => name.includes('unsaved'));
      expect(copies).toHaveLength(1);
      const { games, layouts } = await openStorage(join(home, copies[0]!));
      expect(await games.unfinished()).toHaveLength(1);
      expect(await layouts.list()).toHaveLength(1);
    } finally {
      await app.kill();
      await expect(() => rmSync(scratch, { recursive: true, force: true })).toPass();
    }
  },
);
