import { join } from 'node:path';
import { StatusTracker } from './status';
import { WriteQueue } from './write-queue';

/** What the stores in one data folder share. */
export interface DataFolder {
  path: string;
  /** Where a file is written before it is renamed into place. */
  drafts: string;
  status: StatusTracker;
  queue: WriteQueue;
}

export function dataFolderAt(path: string): DataFolder {
  const status = new StatusTracker();
  return { path, drafts: join(path, 'drafts'), status, queue: new WriteQueue(path, status) };
}
