import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that lasts as long as the test. Outside a test, pass `afterAll`. */
export function scratchFolder(atEnd: (remove: () => void) => void = onTestFinished): string {
  const folder = mkdtempSync(join(tmpdir(), 'battleships-test-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
