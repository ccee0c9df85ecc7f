import { BrowserWindow, dialog, nativeTheme, screen } from 'electron';
import type { Settings } from '../../../common/settings';
import type { Log } from '../../app/handlers';
import { builtPath, resourcePath } from '../paths';

const SMALLEST = { width: 900, height: 620 };

/** The page's own, so that the window does not flash before its first paint. */
const BACKGROUNDS = { dark: '#08131f', light: '#f2ede1' };

/** A page that crashes sooner than this after a reload would only crash again. */
const CRASH_LOOP_MS = 1000;

export function openWindow(size: Settings['window'], devServer: string | undefined): BrowserWindow {
  const { workAreaSize } = screen.getPrimaryDisplay();
  const window = new BrowserWindow({
    width: Math.max(SMALLEST.width, Math.min(size.width, workAreaSize.width)),
    height: Math.max(SMALLEST.height, Math.min(size.height, workAreaSize.height)),
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    useContentSize: true,
    title: 'Funkit Battleships',
    icon: process.platform === 'linux' ? resourcePath('icons', 'icon.png') : undefined,
    backgroundColor: BACKGROUNDS[nativeTheme.shouldUseDarkColors ? 'dark' : 'light'],
    webPreferences: {
      preload: builtPath('preload', 'bridge.js'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (size.maximized) window.maximize();
  void (devServer
    ? window.loadURL(devServer)
    : window.loadFile(builtPath('renderer', 'index.html')));
  return window;
}

/** The size to open at next time. A maximised window keeps the size that it had before. */
export function sizeOf(window: BrowserWindow, before: Settings['window']): Settings['window'] {
  if (!window.isNormal()) return { ...before, maximized: window.isMaximized() };
  const { width, height } = window.getContentBounds();
  return { width, height, maximized: false };
}

/** Sees to it that no work is lost to a crash, a hasty close or a failed save. */
export function guardWindow(window: BrowserWindow, log: Log): void {
  const { webContents } = window;

  let lastCrash = -Infinity;
  webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    log.error(`The window's process ended: ${reason}`);
    const wait = Math.max(0, lastCrash + CRASH_LOOP_MS - performance.now());
    lastCrash = performance.now() + wait;
    setTimeout(() => window.isDestroyed() || webContents.reload(), wait);
  });

  webContents.on('will-prevent-unload', (event) => {
    const choice = dialog.showMessageBoxSync(window, {
      type: 'warning',
      message: 'Close without saving?',
      detail: 'Some of your work has not been saved, and will be lost.',
      buttons: ['Keep Working', 'Close Anyway'],
      defaultId: 0,
      cancelId: 0,
    });
    if (choice === 1) event.preventDefault();
  });

  // The page saves a file as a download, for which Electron shows the system's save dialog.
  webContents.session.on('will-download', (_event, item) => {
    item.setSaveDialogOptions({ title: 'Save', filters: [{ name: 'Text', extensions: ['txt'] }] });
    item.once('done', (_done, state) => {
      if (state !== 'interrupted') return;
      const detail =
        'Check that the folder can be written to and the disk has room, then try again.';
      dialog.showErrorBox(`Could not save ${item.getFilename()}`, detail);
    });
  });
}
