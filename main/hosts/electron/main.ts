// Opens the window first, and loads the rest while the window's own process is starting.
import { join } from 'node:path';
import { app, dialog, ipcMain, Menu } from 'electron';
import { COMMAND_CHANNEL } from '../../../common/channels';
import { refuse } from '../../../common/result';
import { dataFolder } from '../paths';
import { lockDown } from './security';
import { openWindow } from './window';

const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

function start(): void {
  lockDown(devServer);
  const window = openWindow(devServer);
  const served = import('./serve').then(({ serve }) => serve(window));
  served.catch((error: unknown) => {
    dialog.showErrorBox('Funkit Battleships could not start', String(error));
    app.exit(1);
  });

  ipcMain.handle(COMMAND_CHANNEL, async (event, name: unknown, input: unknown) =>
    !window.isDestroyed() && event.sender === window.webContents
      ? (await served).call(name, input)
      : refuse({ code: 'stranger', message: 'Only the app’s own window may send commands.' }),
  );
  app.on('second-instance', () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  app.once('will-quit', (event) => {
    event.preventDefault();
    void served.then((game) => game.close()).finally(() => app.exit());
  });
}

// The single-instance lock is kept here, so there is one app to each data folder.
app.setPath('userData', join(dataFolder(), 'electron'));
app.on('window-all-closed', () => app.quit());
// Spares Electron building a default menu, only for ours to replace it.
Menu.setApplicationMenu(null);

if (app.requestSingleInstanceLock()) void app.whenReady().then(start);
else app.exit();
