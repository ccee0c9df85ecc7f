import { join } from 'node:path';
import { app, dialog, Menu } from 'electron';
import { openStorage } from '../../storage/storage';
import { dataFolder } from '../paths';
import { serve } from './serve';

async function start(): Promise<void> {
  const [storage] = await Promise.all([openStorage(dataFolder()), app.whenReady()]);
  const { window, game } = serve(storage);
  app.on('second-instance', () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  app.once('will-quit', (event) => {
    event.preventDefault();
    void game.close().finally(() => app.exit());
  });
}

function giveUp(error: unknown): void {
  dialog.showErrorBox('Funkit Battleships could not start', String(error));
  app.exit(1);
}

// The single-instance lock is kept here, so there is one app to each data folder.
app.setPath('userData', join(dataFolder(), 'electron'));
app.on('window-all-closed', () => app.quit());
// Spares Electron building a default menu, only for ours to replace it.
Menu.setApplicationMenu(null);

if (app.requestSingleInstanceLock()) start().catch(giveUp);
else app.exit();
