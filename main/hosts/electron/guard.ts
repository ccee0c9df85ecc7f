import { extname } from 'node:path';
import { dialog, type BrowserWindow } from 'electron';
import type { Log } from '../../app/handlers';

/** A page that crashes sooner than this after a reload would only crash again. */
const CRASH_LOOP_MS = 1000;

/** Reloads a page that has crashed, and reports a file that could not be saved. */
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

  // The page saves a file as a download, for which Electron shows the system's save dialog.
  webContents.session.on('will-download', (_event, item) => {
    const extensions = [extname(item.getFilename()).slice(1)];
    item.setSaveDialogOptions({ title: 'Save', filters: [{ name: 'Text', extensions }] });
    item.once('done', (_done, state) => {
      if (state !== 'interrupted') return;
      const detail =
        'Check that the folder can be written to and the disk has room, then try again.';
      dialog.showErrorBox(`Could not save ${item.getFilename()}`, detail);
    });
  });
}
