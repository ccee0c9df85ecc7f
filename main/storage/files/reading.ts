// Reads that block. Over thousands of small files they cost a fraction of what asynchronous ones
// do, and `inSlices` keeps the app responsive between them.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 8;
const COARSEST_FILE_CLOCK_MS = 2000;

/** Room for the fields that every file begins with. */
const head = Buffer.alloc(256);

/** A file's first few lines. Empty if it cannot be read. */
export function readHead(path: string): string {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    return head.toString('utf8', 0, readSync(file, head));
  } catch {
    return '';
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

export function isPlainFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** False if in any doubt. */
export function isUnchangedSince(path: string, time: number): boolean {
  try {
    const { mtimeMs, ctimeMs } = statSync(path);
    return Math.max(mtimeMs, ctimeMs) < time - COARSEST_FILE_CLOCK_MS;
  } catch {
    return false;
  }
}

/** The first `most` results of `read` that are not undefined. Lets other work in between. */
export async function inSlices<Item, Value>(
  items: Iterable<Item>,
  read: (item: Item) => Value | undefined,
  most = Infinity,
): Promise<Value[]> {
  const values: Value[] = [];
  let sliceEnds = performance.now() + SLICE_MS;
  for (const item of items) {
    if (values.length >= most) break;
    const value = read(item);
    if (value !== undefined) values.push(value);
    if (performance.now() < sliceEnds) continue;
    await nextTurn();
    sliceEnds = performance.now() + SLICE_MS;
  }
  return values;
}
