import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { mkdir, open, readdir, rename, stat, unlink } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const MAX_TRIES = 12;
const BACK_OFF_MS = 15;
const ABANDONED_AFTER_MS = 60_000;

// Windows refuses to replace a file while a virus scanner or an indexer has it open.
const TRANSIENT_ERRORS = process.platform === 'win32' ? ['EPERM', 'EACCES', 'EBUSY'] : [];

// Windows and some network file systems cannot flush a folder at all.
const CANNOT_FLUSH_FOLDERS = ['EISDIR', 'EPERM', 'EINVAL', 'ENOTSUP'];

export const errorCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : String(error);

export function ignoreAbsence(error: unknown): undefined {
  if (!['ENOENT', 'ENOTDIR'].includes(errorCode(error))) throw error;
  return undefined;
}

function ignoreLostRace(error: unknown): undefined {
  return TRANSIENT_ERRORS.includes(errorCode(error)) ? undefined : ignoreAbsence(error);
}

/**
 * Undefined if there is no such file. It blocks: for a small file, that is far quicker than four trips
 * through the thread pool, and every shot waits for two such reads.
 */
export function readText(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    return ignoreAbsence(error);
  }
}

export const listFolder = async (path: string): Promise<string[]> =>
  (await readdir(path).catch(ignoreAbsence)) ?? [];

/** A file's name outlives a power cut only once its folder is flushed. */
async function flushFolder(path: string): Promise<void> {
  try {
    const folder = await open(path, 'r');
    await folder.sync().finally(() => folder.close());
  } catch (error) {
    if (!CANNOT_FLUSH_FOLDERS.includes(errorCode(error))) throw error;
  }
}

async function makeFolder(path: string): Promise<void> {
  if (existsSync(path) && statSync(path).isDirectory()) return;
  const parent = dirname(resolve(path));
  if (parent !== resolve(path)) await makeFolder(parent);
  await mkdir(path, { recursive: true });
  await flushFolder(parent);
}

async function writeFlushed(path: string, text: string): Promise<void> {
  await makeFolder(dirname(path));
  const file = await open(path, 'w');
  try {
    await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
}

export async function makeEmptyFile(path: string): Promise<void> {
  if (existsSync(path)) return;
  await writeFlushed(path, '');
  await flushFolder(dirname(path));
}

export async function removeFile(path: string): Promise<void> {
  if (await unlink(path).then(() => true, ignoreAbsence)) await flushFolder(dirname(path));
}

/** Deletes every other draft of the same file, and any that a killed process left behind. */
async function deleteOtherDrafts(draft: string, target: string): Promise<void> {
  const drafts = dirname(draft);
  const isAbandoned = (path: string): Promise<boolean | undefined> =>
    stat(path).then(({ mtimeMs }) => Date.now() - mtimeMs > ABANDONED_AFTER_MS, ignoreAbsence);
  for (const name of await listFolder(drafts)) {
    const path = join(drafts, name);
    if (path === draft || !name.endsWith('.draft')) continue;
    if (name.startsWith(basename(target)) || (await isAbandoned(path))) {
      await unlink(path).catch(ignoreAbsence);
    }
  }
}

/**
 * Puts `text` at `path` only if the file still holds `expected`. No lock is taken, so none can be
 * left behind. Of two racing writers, the later to make its draft deletes the other's before it
 * compares: either that rename has happened and the comparison fails, or it never can.
 */
async function compareAndSwap(
  drafts: string,
  path: string,
  expected: string | undefined,
  text: string,
): Promise<boolean> {
  const draft = join(drafts, `${basename(path)}.${randomUUID()}.draft`);
  const swap = async (): Promise<boolean> => {
    await deleteOtherDrafts(draft, path);
    if (readText(path) !== expected) return false;
    await rename(draft, path);
    return true;
  };
  let isSwapped = false;
  try {
    await makeFolder(dirname(path));
    await writeFlushed(draft, text);
    isSwapped = (await swap().catch(ignoreLostRace)) === true;
  } finally {
    if (!isSwapped) await unlink(draft).catch(() => undefined);
  }
  if (isSwapped) await flushFolder(dirname(path));
  return isSwapped;
}

/**
 * Replaces a file, atomically and durably, with what `revise` makes of its present text, even while
 * another process does the same. Resolves to false if `revise` declines by returning undefined.
 * `drafts` is a folder on the same file system.
 */
export async function reviseFile(
  drafts: string,
  path: string,
  revise: (present: string | undefined) => string | undefined,
): Promise<boolean> {
  for (let tries = 1; tries <= MAX_TRIES; tries++) {
    const present = readText(path);
    const text = revise(present);
    if (text === undefined) return false;
    if (await compareAndSwap(drafts, path, present, text)) return true;
    await pause(Math.random() * BACK_OFF_MS * tries);
  }
  throw Object.assign(new Error(`${path} is in constant use`), { code: 'EBUSY' });
}
