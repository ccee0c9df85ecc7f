import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { appFolder } from '../hosts/paths';

export interface Bundle {
  path: string;
  remove(): void;
}

/** Builds an entry point into .cache/, since a worker or a child process cannot run TypeScript. */
export async function bundle(entry: string, { minify = false } = {}): Promise<Bundle> {
  const root = appFolder();
  mkdirSync(join(root, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(root, '.cache', 'bundle-'));
  const path = join(folder, 'entry.js');
  await build({
    input: join(root, entry),
    platform: 'node',
    output: { file: path, format: 'cjs', minify },
  });
  return { path, remove: () => rmSync(folder, { recursive: true }) };
}
