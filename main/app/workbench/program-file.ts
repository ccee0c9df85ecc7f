// A program's file on disk: reading it, and noticing each new build.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { MAX_FILE_BYTES, type FileData, type ProgramFile } from '../../../common/api/files';
import { ok, refuse, type Refusal, type Result } from '../../../common/result';
import type { Program } from '../../emulator/program/program';
import { readProgram } from '../../emulator/program/read-program';
import { bytesOf } from '../files';

/** On the command line, this stands for the bundled firmware. */
export const BUILTIN = 'builtin';

const POLL_MS = 30;

const READ_PROBLEMS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you do not have permission',
};

/** The window and the file system round a file's time differently. */
export const isSameBuild = (a: ProgramFile, b: ProgramFile): boolean =>
  a.base64 === b.base64 && Math.abs(a.modifiedAt - b.modifiedAt) <= 1;

/** A refusal names the file. */
export function programIn(file: FileData): Result<Program, Refusal> {
  const program = readProgram(bytesOf(file));
  if (program.ok) return program;
  return refuse({ ...program.error, message: `${file.name}: ${program.error.message}` });
}

const unreadable = (path: string, cause: string): Result<never, Refusal> =>
  refuse({ code: 'unreadable', message: `Cannot read ${path}: ${cause}.` });

/** From a file or a pipe. */
export async function readProgramBytes(path: string): Promise<Result<Buffer, Refusal>> {
  try {
    // `end` is inclusive, so an oversized file is read just far enough to be refused.
    const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES }));
    if (bytes.length <= MAX_FILE_BYTES) return ok(bytes);
    return unreadable(path, 'it is over 1 MB, too large for a program');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return unreadable(path, READ_PROBLEMS[code] ?? message);
  }
}

/** For a program that will be read again at each build, which a pipe cannot be. */
export async function readProgramAt(path: string): Promise<Result<ProgramFile, Refusal>> {
  const stats = await stat(path).catch(() => null);
  if (stats && !stats.isFile()) return unreadable(path, 'it is not a file');
  const bytes = await readProgramBytes(path);
  if (!bytes.ok) return bytes;
  const modifiedAt = Math.floor(stats?.mtimeMs ?? Date.now());
  return ok({ name: basename(path), base64: bytes.value.toString('base64'), modifiedAt, path });
}

/** Differs after any write to the file, and when it is replaced or deleted. */
const versionOf = (path: string): Promise<string> =>
  stat(path).then(
    ({ ino, size, mtimeMs, ctimeMs }) => `${ino} ${size} ${mtimeMs} ${ctimeMs}`,
    () => 'absent',
  );

/**
 * Gives the file as it is now, and again whenever it has changed and come to rest. Returns a
 * function that stops watching.
 *
 * It polls, because the system's notices stop when a build folder is deleted, and never come from
 * a network drive or a virtual machine's shared folder.
 */
export function watchProgramAt(
  path: string,
  listener: (file: Result<ProgramFile, Refusal>) => void,
): () => void {
  let isWatching = true;

  async function poll(): Promise<void> {
    let [previous, given] = ['', ''];
    while (isWatching) {
      const version = await versionOf(path);
      if (version === previous && version !== given) {
        const file = await readProgramAt(path);
        const isWhole = (await versionOf(path)) === version;
        if (isWhole && isWatching) {
          given = version;
          listener(file);
        }
      }
      previous = version;
      await pause(POLL_MS, undefined, { ref: false });
    }
  }

  void poll();
  return () => (isWatching = false);
}
