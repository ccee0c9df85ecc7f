import { homedir } from 'node:os';
import { join, resolve, sep } from 'node:path';

// Every bundle is built into out/main, two levels below the package.
const packageRoot = resolve(__dirname, '..', '..');

/** A built file, such as a worker or the renderer's page. */
export const builtPath = (...parts: string[]): string => join(packageRoot, 'out', ...parts);

/** True for a copy from an installer, whose executable is Electron; false for a clone or npm's copy. */
export const isInstalledApp = (): boolean => packageRoot.endsWith(`${sep}app.asar`);

/** A file of resources/. An installer puts that folder beside the asar, where tools can read it. */
export function resourcePath(...parts: string[]): string {
  const base = isInstalledApp() ? join(packageRoot, '..') : packageRoot;
  return join(base, 'resources', ...parts);
}

export const appFolder = (): string => packageRoot;

/** Worked out here, not by Electron, so that both hosts share one folder. */
export function dataFolder(): string {
  const { BATTLESHIPS_DATA_DIR, APPDATA, XDG_DATA_HOME } = process.env;
  if (BATTLESHIPS_DATA_DIR) return resolve(BATTLESHIPS_DATA_DIR);
  const bases: Partial<Record<NodeJS.Platform, string>> = {
    win32: APPDATA || join(homedir(), 'AppData', 'Roaming'),
    darwin: join(homedir(), 'Library', 'Application Support'),
  };
  const base = bases[process.platform] ?? (XDG_DATA_HOME || join(homedir(), '.local', 'share'));
  return join(base, 'funkit-battleships');
}
