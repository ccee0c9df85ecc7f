import { accessSync, constants, mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app, dialog, Menu } from 'electron';
import { z } from 'zod';
import type { App } from '../../app/app';
import { openStorage } from '../../storage/storage';
import { dataFolder } from '../paths';
import { pathsToRun } from '../run-option';
import { quitSafely } from './quitting';
import { isUnsandboxedAppImage, refuseToRunUnsandboxed, runAnySubcommand } from './linux-launch';
import { serve } from './serve';

/** What a second launch hands to the app that is already open. */
const launchSchema = z.object({ programs: z.array(z.string()) });
const launch: z.infer<typeof launchSchema> = { programs: pathsToRun(process.argv) };

async function runPrograms(game: App, paths: string[] = []): Promise<void> {
  if (paths.length === 0) return;
  const running = await game.run(paths);
  if (!running.ok) dialog.showErrorBox('The program could not be run', running.error.message);
}

async function start(): Promise<void> {
  const [storage] = await Promise.all([openStorage(dataFolder()), app.whenReady()]);
  const { window, game } = serve(storage);
  void runPrograms(game, launch.programs);
  app.on('second-instance', (_event, _argv, _folder, other) => {
    if (window.isDestroyed()) return;
    void runPrograms(game, launchSchema.safeParse(other).data?.programs);
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  quitSafely(window, game, storage);
}

/** The single-instance lock is kept here, so there is one app to each data folder. */
function profileFolder(): string {
  const folder = join(dataFolder(), 'electron');
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    // A lock that cannot be made counts as another instance's, and the app would never open.
    return mkdtempSync(join(tmpdir(), 'funkit-battleships-profile-'));
  }
}

function giveUp(error: unknown): void {
  dialog.showErrorBox('Funkit Battleships could not start', String(error));
  app.exit(1);
}

if (app.isPackaged && process.platform === 'linux') runAnySubcommand();

app.setPath('userData', profileFolder());
app.on('window-all-closed', () => app.quit());
// Spares Electron building a default menu, only for ours to replace it.
Menu.setApplicationMenu(null);

if (isUnsandboxedAppImage()) void refuseToRunUnsandboxed();
else if (app.requestSingleInstanceLock(launch)) start().catch(giveUp);
else app.exit();
