import { nativeTheme, shell, type BrowserWindow } from 'electron';
import type { AppEvent } from '../../../common/api';
import { EVENT_CHANNEL } from '../../../common/channels';
import type { App } from '../../app/app';
import { openStorage } from '../../storage/storage';
import { assembleApp } from '../assemble';
import { log, logFile } from '../log';
import { dataFolder } from '../paths';
import { guardWindow } from './guard';
import { installMenu } from './menu';
import { showWindow, sizeOf } from './window';

/** Puts the app behind a window, and shows the window as it was left. */
export async function serve(window: BrowserWindow): Promise<App> {
  const storage = await openStorage(dataFolder());
  const { settings } = storage;
  const send = (event: AppEvent): void => {
    if (event.name === 'settings') nativeTheme.themeSource = event.data.theme;
    if (!window.isDestroyed()) window.webContents.send(EVENT_CHANNEL, event);
  };
  const showLog = (): void => shell.showItemInFolder(logFile);

  nativeTheme.themeSource = settings.get().theme;
  installMenu((action) => send({ name: 'menu', data: action }), showLog);
  guardWindow(window, log);
  showWindow(window, settings.get().window);
  window.on('close', () => void settings.update({ window: sizeOf(window, settings.get().window) }));
  return assembleApp({ storage, send, showLog });
}
