import { app, ipcMain, nativeTheme, shell, type BrowserWindow } from 'electron';
import type { AppEvent } from '../../../common/api';
import { COMMAND_CHANNEL, EVENT_CHANNEL } from '../../../common/api/channels';
import { refuse } from '../../../common/result';
import type { App } from '../../app/app';
import type { Storage } from '../../storage/storage';
import { assembleApp } from '../assemble';
import { log, logFile } from '../log';
import { guardWindow } from './guard';
import { installMenu } from './menu';
import { lockDown } from './security';
import { openWindow } from './window';

const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

/** Opens the window as it was left, and puts the app behind it. */
export function serve(storage: Storage): { window: BrowserWindow; game: App } {
  const { settings } = storage;
  const send = (event: AppEvent): void => {
    if (event.name === 'settings') nativeTheme.themeSource = event.data.theme;
    if (!window.isDestroyed()) window.webContents.send(EVENT_CHANNEL, event);
  };
  const showLog = (): void => shell.showItemInFolder(logFile);

  nativeTheme.themeSource = settings.get().theme;
  lockDown(devServer);
  installMenu((action) => send({ name: 'menu', data: action }), showLog);
  const window = openWindow(settings.get().window, devServer);
  guardWindow(window, log);

  const game = assembleApp({ storage, send, showLog });
  ipcMain.handle(COMMAND_CHANNEL, (event, name: unknown, input: unknown) =>
    !window.isDestroyed() && event.sender === window.webContents
      ? game.call(name, input)
      : refuse({ code: 'stranger', message: 'Only the app’s own window may send commands.' }),
  );
  return { window, game };
}
