import type { StorageProblem } from '../../../common/api/views/library';
import { errorCode } from './disk';

/** Why a file cannot be used. */
export type Flaw = Omit<StorageProblem, 'path'>;

export const damaged = (cause: string): Flaw => ({
  code: 'damaged',
  message: `This file is damaged (${cause}) and has been left as it is. Repair it, restore it from a backup, or delete it.`,
});

export const unreadable = (error: unknown): Flaw => ({
  code: 'unreadable',
  message: `This file or folder could not be read (${errorCode(error)}) and has been left as it is. Check its permissions and the disk.`,
});

export const newer = (version: number): Flaw => ({
  code: 'newer-version',
  message: `This file was written by a newer Funkit Battleships (format version ${version}) and has been left as it is. Update the app to open it.`,
});
