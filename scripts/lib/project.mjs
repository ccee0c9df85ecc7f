// These scripts run on a fresh clone, so they import only Node until dependencies are installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = join(dirname(fileURLToPath(import.meta.url)), '..', '..');

export const SOURCES = [
  'common',
  'main',
  'preload',
  'renderer',
  'electron.vite.config.mts',
  'guest.vite.config.mts',
];

/**
 * Runs a program without a shell, and exits with its status if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(command, args, env = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * The script behind a dependency's command. Run by Node, it needs no shell on Windows.
 * @param {string} name
 * @param {string} [command]
 * @returns {string}
 */
export function toolPath(name, command = name) {
  const folder = join(root, 'node_modules', name);
  /** @type {{ bin: string | Record<string, string> }} */
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : (bin[command] ?? ''));
}

/**
 * @param {string} path
 * @returns {number} When the file, or anything in the folder, last changed; 0 if it is absent.
 */
function lastChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => lastChange(join(path, name))));
}

export function ensureDependencies() {
  const installedAt = lastChange(join(root, 'node_modules', '.package-lock.json'));
  const hasTools = existsSync(join(root, 'node_modules', 'electron-vite'));
  if (hasTools && installedAt >= lastChange(join(root, 'package-lock.json'))) return;
  // The flags undo what an enclosing `npm install --global` or `--omit=dev` passes down.
  const args = ['ci', '--ignore-scripts', '--include=dev', '--global=false', '--loglevel=error'];
  const npm = process.env.npm_execpath;
  console.error('Installing dependencies…');
  if (npm) run(process.execPath, [npm, ...args]);
  else run('npm', args);
}

export function buildGuestPage() {
  const options = ['--config', 'guest.vite.config.mts', '--logLevel', 'warn'];
  run(process.execPath, [toolPath('vite'), 'build', ...options]);
}

export function build() {
  ensureDependencies();
  buildGuestPage();
  run(process.execPath, [toolPath('electron-vite'), 'build', '--logLevel', 'warn']);
}

export function ensureBuilt() {
  ensureDependencies();
  const builtAt = lastChange(join(root, 'out', 'renderer', 'index.html'));
  const bundled = ['icons', 'workbench'].map((folder) => join('resources', folder));
  const manual = ['docs', 'README.md', 'CHANGELOG.md'];
  const inputs = [...SOURCES, 'package.json', 'package-lock.json', ...bundled, ...manual];
  if (inputs.some((source) => lastChange(join(root, source)) > builtAt)) build();
}
