import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ElectronApplication, Page } from '@playwright/test';
import { launchElectron } from '../e2e/support/hosts';
import { openSection } from '../e2e/support/steps';
import { openStorage } from '../main/storage/storage';
import { benchBoardLatency } from './app/board-latency';
import { benchIdle, benchMemory } from './app/footprint';
import { benchClicks, benchMirror } from './app/latency';
import { benchLaunch } from './app/launch';
import { benchList, fillLibrary, GAMES, LAYOUTS } from './app/library';

export async function withApp(
  folder: string,
  use: (page: Page, electron: ElectronApplication) => Promise<void>,
): Promise<void> {
  const { page, electron, quit } = await launchElectron(folder, { spy: false });
  await use(page, electron).finally(quit);
}

export async function benchApp(): Promise<void> {
  const binary = process.env.ELECTRON_EXEC_PATH;
  if (!binary)
    return console.log('\nThe app is left out: the Electron binary could not be downloaded.');
  console.log(`\nThe desktop app. A full library is ${LAYOUTS} layouts and ${GAMES} games.`);

  const scratch = mkdtempSync(join(tmpdir(), 'battleships-bench-'));
  const folders = {
    bare: join(scratch, 'bare'),
    empty: join(scratch, 'empty'),
    full: join(scratch, 'full'),
  };
  try {
    mkdirSync(folders.bare);
    await fillLibrary(folders.full);
    await benchLaunch(binary, folders);
    await withApp(folders.full, async (page) => {
      await benchList(page, 'Layouts', 'Saved layouts', 500);
      await benchList(page, 'History', 'Games');
    });
    await withApp(folders.empty, async (page, electron) => {
      await benchMirror(page);
      await openSection(page, 'Play');
      await benchClicks(page);
      await benchIdle(electron, page);
    });
    // Only there can simavr be put behind a pty.
    if (process.platform === 'linux') {
      await withApp(folders.empty, (page) => benchBoardLatency(page, scratch));
    }
    // With animation off, the computer does not pause before each shot.
    await (await openStorage(folders.empty)).settings.update({ animation: 'off' });
    await withApp(folders.empty, (page, electron) => benchMemory(electron, page));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
