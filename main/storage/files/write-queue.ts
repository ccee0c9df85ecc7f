import { dirname } from 'node:path';
import type { Refusal } from '../../../common/result';
import { errorCode } from './disk';
import { isPlainFile } from './reading';
import type { StatusTracker } from './status';

/** Resolves to a refusal, or rejects, if the work is still not on disk. */
type Write = () => Promise<Refusal | undefined>;

/** The file that stands where a folder on this path should be. */
function fileInTheWay(path: string): string | undefined {
  if (isPlainFile(path)) return path;
  return dirname(path) === path ? undefined : fileInTheWay(dirname(path));
}

function explainWriteError(error: unknown, folder: string): Refusal {
  const explain = (code: string, cause: string, remedy: string): Refusal => ({
    code,
    message: `${cause}, so your latest changes are not saved. The changes are kept while the app stays open. ${remedy}, then try again.`,
  });
  const code = errorCode(error);
  switch (code) {
    case 'ENOSPC':
    case 'EDQUOT':
      return explain('disk-full', `The disk that holds ${folder} is full`, 'Free some space');
    case 'EROFS':
    case 'EACCES':
    case 'EPERM':
      return explain('read-only', `The folder ${folder} is read-only`, 'Make it writable');
    case 'EBUSY':
      return explain(
        'busy',
        `Another program is using the files in ${folder}`,
        'Close that program',
      );
    case 'ENOTDIR':
    case 'EEXIST': {
      const { path = folder, dest = path } = error as { path?: string; dest?: string };
      const cause = `${fileInTheWay(dest) ?? dest} is a file, where the app needs a folder`;
      return explain('not-a-folder', cause, 'Move or rename that file');
    }
    default:
      return explain('write-failed', `Writing to ${folder} failed (${code})`, 'Check the disk');
  }
}

/** Writes one file at a time, and keeps each write until it has succeeded or been superseded. */
export class WriteQueue {
  private readonly waiting = new Map<string, { write: Write; id?: string }>();
  private lastPass: Promise<void> = Promise.resolve();
  private nextPass: Promise<void> | undefined;

  constructor(
    private readonly folder: string,
    private readonly status: StatusTracker,
  ) {}

  /** `id` is that of the game or layout in the file. */
  submit(path: string, write: Write, id?: string): Promise<void> {
    this.waiting.set(path, { write, id });
    return this.flush();
  }

  /** Resolves once everything submitted so far has been tried. */
  flush(): Promise<void> {
    const pass = (): Promise<void> => {
      this.nextPass = undefined;
      return this.tryAll();
    };
    this.nextPass ??= this.lastPass.then(pass, pass);
    this.lastPass = this.nextPass;
    return this.nextPass;
  }

  private async tryAll(): Promise<void> {
    let reason: Refusal | undefined;
    const ids: string[] = [];
    for (const [path, job] of [...this.waiting]) {
      const refusal = await job.write().catch((error) => explainWriteError(error, this.folder));
      if (refusal && job.id) ids.push(job.id);
      if (refusal) reason = refusal;
      else if (this.waiting.get(path) === job) this.waiting.delete(path);
    }
    this.status.setUnsaved(reason ? { ...reason, ids } : null);
  }
}
