// Closing the window, or a signal, loses no work unasked, and asks nothing before a copy is written.
import { app, dialog, type BrowserWindow } from 'electron';
import type { App } from '../../app/app';
import type { Storage } from '../../storage/storage';
import { onStopSignal, reportUnsavedWork, rescueUnsavedWork } from '../unsaved-work';
import { sizeOf } from './window';

function confirmClosing(window: BrowserWindow, detail: string): boolean {
  const choice = dialog.showMessageBoxSync(window, {
    type: 'warning',
    message: 'Close now?',
    detail,
    buttons: ['Keep Working', 'Close Anyway'],
    defaultId: 0,
    cancelId: 0,
  });
  return choice === 1;
}

function rescueBeforeClosing(window: BrowserWindow, storage: Storage): void {
  let stage: 'open' | 'rescuing' | 'rescued' = 'open';

  async function rescueAndClose(): Promise<void> {
    stage = 'rescuing';
    const risk = await rescueUnsavedWork(storage);
    stage = !risk || confirmClosing(window, risk) ? 'rescued' : 'open';
    if (stage === 'rescued') window.close();
  }

  window.on('close', (event) => {
    if (stage === 'rescued') return void (stage = 'open');
    if (stage === 'open' && !storage.status().unsaved) return;
    event.preventDefault();
    if (stage === 'open') void rescueAndClose();
  });
}

export function quitSafely(window: BrowserWindow, game: App, storage: Storage): void {
  let size = storage.settings.get().window;
  let wasSignalled = false;

  async function exit(): Promise<void> {
    const report = await reportUnsavedWork(storage);
    // Last, since the window's size alone is not worth a copy or a message.
    await storage.settings.update({ window: size });
    if (!report) return app.exit();
    console.error(report);
    // Whatever sent a signal, such as a shutdown, will not dismiss a dialog.
    if (!wasSignalled) dialog.showErrorBox('Some of your work is not saved', report);
    app.exit(1);
  }

  rescueBeforeClosing(window, storage);
  window.on('close', () => (size = sizeOf(window, size)));
  // The page objects while it holds a layout being edited, or a board is being flashed.
  window.webContents.on('will-prevent-unload', (event) => {
    const detail = 'Some of your work is unsaved or still under way, and may be lost.';
    if (confirmClosing(window, detail)) event.preventDefault();
    else wasSignalled = false;
  });
  onStopSignal(() => {
    wasSignalled = true;
    if (!window.isDestroyed()) app.quit();
  });
  app.once('will-quit', (event) => {
    event.preventDefault();
    void game.close().finally(exit);
  });
}
