import { homedir, tmpdir } from 'node:os';
import type { StorageStatus } from '../../common/api/views/library';
import type { Refusal, Result } from '../../common/result';
import { dataFolderAt } from './files/data-folder';
import { reportStrayFiles } from './files/stray-files';
import { openStores, type Stores } from './stores';
import { UnsavedCopy } from './unsaved-copy';

/**
 * A change resolves once it is flushed to disk. If the disk refuses it, it still resolves: the work
 * stays readable here, `status().unsaved` says why, and every later write tries it again.
 */
export interface Storage extends Stores {
  status(): StorageStatus;
  /** Returns a function that unsubscribes. */
  onStatus(listener: () => void): () => void;
  /** Tries again to write whatever is unsaved. */
  retry(): Promise<void>;
  /** Writes whatever is unsaved to another folder. Resolves to directions for getting it back. */
  copyUnsaved(): Promise<Result<string, Refusal>>;
  /** Waits for writes under way, and gives whatever is unsaved a last try. */
  close(): Promise<void>;
}

/** Opens no layout or game, and creates nothing until there is something to save. */
export async function openStorage(
  folder: string,
  placesForCopy = [homedir(), tmpdir()],
): Promise<Storage> {
  const data = dataFolderAt(folder);
  await reportStrayFiles(data);
  const stores = openStores(data);
  const copy = new UnsavedCopy(stores, placesForCopy);
  return {
    ...stores,
    status: () => data.status.get(),
    onStatus: (listener) => data.status.subscribe(listener),
    retry: () => data.queue.flush(),
    close: () => data.queue.flush(),
    copyUnsaved: () => copy.write(),
  };
}
