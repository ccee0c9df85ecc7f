import { isDeepStrictEqual } from 'node:util';
import type { SavedWorkbench, WorkbenchStore } from '../../storage/workbench-store';
import type { Log } from '../handlers';
import type { VirtualKits } from './virtual-kits';

function isHeldByAnother({ heldBy }: SavedWorkbench): boolean {
  try {
    // Signal 0 is not sent. It only asks whether the process is there.
    return heldBy !== undefined && heldBy !== process.pid && process.kill(heldBy, 0);
  } catch {
    return false;
  }
}

/**
 * Brings back the kits of the last run, each with its program, and saves every change to them.
 * Of several apps on one data folder, the first to have kits keeps the file until it closes.
 */
export async function restoreKits(
  kits: VirtualKits,
  store: WorkbenchStore,
  log: Log,
): Promise<void> {
  const save = (now: SavedWorkbench): void => {
    const saved = store.read();
    if (isHeldByAnother(saved) || isDeepStrictEqual(now, saved)) return;
    store.update((latest) => (isHeldByAnother(latest) ? latest : now)).catch(log.error);
  };
  let isSuperseded = false;
  kits.on('closed', () => {
    isSuperseded = true;
    if (store.get().heldBy === process.pid) save({ kits: store.get().kits });
  });
  kits.on('programs', () => {
    isSuperseded = true;
    const files = Object.fromEntries(kits.list().map(({ slot, file }) => [slot, file]));
    save({ kits: files, heldBy: process.pid });
  });

  const saved = await store.read();
  if (isSuperseded || Object.keys(saved.kits).length === 0) return;
  const loaded = kits.load(saved.kits);
  if (!loaded.ok) log.error(`The virtual kits were not restored. ${loaded.error.message}`);
}
