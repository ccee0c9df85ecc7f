import { dirname, join } from 'node:path';
import { shellQuoted } from '../../../../common/shell-quoted';

/** Why the desktop app did not open, and what would open it. */
export interface Obstacle {
  cause: string;
  remedy?: string;
}

/** npm keeps a script's flags for itself unless `--` comes before them. */
export const browserCommand = (): string =>
  process.env.npm_lifecycle_event === 'start' ? 'npm start -- --browser' : 'battleships --browser';

export const NO_DISPLAY: Obstacle = { cause: 'There is no display for the desktop app' };

export const NO_DOWNLOAD: Obstacle = { cause: 'The Electron binary could not be downloaded' };

export function unwritable(electronFolder: string): Obstacle {
  const script = join(electronFolder, 'install.js');
  const command =
    process.platform === 'win32'
      ? `as an administrator: node "${script}"`
      : `sudo ${shellQuoted(process.execPath)} ${shellQuoted(script)}`;
  return {
    cause: `Electron must be downloaded into ${electronFolder}, which you may not write to`,
    remedy: `For the desktop app, run this once: ${command}`,
  };
}

/** `complaints` is what Electron wrote to standard error before it gave up. */
export function failedToStart(binary: string, complaints: string): Obstacle {
  if (!/SUID sandbox|No usable sandbox/.test(complaints)) {
    return {
      cause: 'The desktop app could not start',
      remedy: `To go straight to the browser, run: ${browserCommand()}`,
    };
  }
  const helper = shellQuoted(join(dirname(binary), 'chrome-sandbox'));
  // Chromium splits the helper's path at a space, so there the commands would not be enough.
  const remedy = binary.includes(' ')
    ? 'For the desktop app, move it to a folder with no space in its path, and start it again.'
    : `For the desktop app, run this once: sudo chown root ${helper} && sudo chmod 4755 ${helper}`;
  return { cause: 'This system does not let Electron start its sandbox', remedy };
}
