import { join } from 'node:path';
import { app, ipcMain, nativeTheme, shell, type BrowserWindow } from 'electron';
import type { AppEvent } from '../../../common/api';
import { COMMAND_CHANNEL, EVENT_CHANNEL } from '../../../common/channels';
import { refuse } from '../../../common/result';
import { openStorage, type Storage } from '../../storage/storage';
import { assembleApp } from '../assemble';
import { log, logFile } from '../log';
import { dataFolder } from '../paths';
import { installMenu } from './menu';
import { lockDown } from './security';
import { guardWindow, openWindow, sizeOf } from './window';

const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

function serve(window: BrowserWindow, storage: Storage): void {
  const send = (event: AppEvent): void => {
    if (event.name === 'settings') nativeTheme.themeSource = event.data.theme;
    if (!window.isDestroyed()) window.webContents.send(EVENT_CHANNEL, event);
  };
  const showLog = (): void => shell.showItemInFolder(logFile);
  const game = assembleApp({ storage, send, showLog });

  ipcMain.handle(COMMAND_CHANNEL, (event, name: unknown, input: unknown) =>
    !window.isDestroyed() && event.sender === window.webContents
      ? game.call(name, input)
      : refuse({ code: 'stranger', message: 'Only the app’s own window may send commands.' }),
  );
  installMenu((action) => send({ name: 'menu', data: action }), showLog);
  guardWindow(window, log);

  window.on('close', () => {
    void storage.settings.update({ window: sizeOf(window, storage.settings.get().window) });
  });
  app.on('second-instance', () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  app.once('will-quit', (event) => {
    event.preventDefault();
    void game
      .close()
      .catch(log.error)
      .finally(() => app.exit());
  });
}

async function start(): Promise<void> {
  const [storage] = await Promise.all([openStorage(dataFolder()), app.whenReady()]);
  const settings = storage.settings.get();
  nativeTheme.themeSource = settings.theme;
  lockDown(devServer);
  serve(openWindow(settings.window, devServer), storage);
}

// The single-instance lock is kept here, so there is one app to each data folder.
app.setPath('userData', join(dataFolder(), 'electron'));
app.on('window-all-closed', () => app.quit());

if (app.requestSingleInstanceLock()) void start();
else app.exit();
