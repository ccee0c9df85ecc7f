// Runs a TypeScript file bundled as the product is, so that benchmarks time what ships.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureDependencies, root } from './lib/project.mjs';

const [input, ...args] = process.argv.slice(2);
if (!input) throw new Error('Usage: node scripts/run-ts.mjs FILE.ts [arguments]');

ensureDependencies();
const { build } = await import('rolldown');
mkdirSync(join(root, '.cache'), { recursive: true });
// Two levels below the root, like out/main, so that resources/ is found the same way.
const folder = mkdtempSync(join(root, '.cache', 'run-'));
try {
  await build({
    input: { main: input },
    platform: 'node',
    external: ['serialport', 'electron', 'rolldown', '@playwright/test'],
    output: { dir: folder, format: 'cjs', dynamicImportInCjs: false },
  });
  const child = spawnSync(process.execPath, [join(folder, 'main.js'), ...args], {
    stdio: 'inherit',
  });
  process.exitCode = child.status ?? 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
