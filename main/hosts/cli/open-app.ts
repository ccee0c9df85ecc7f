import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { appFolder } from '../paths';

/**
 * Requiring `electron` gives its binary's path, and downloads it first if need be. That is done in
 * a child, so that a failed download's noise and exception stay there.
 */
function findElectron(): string | undefined {
  const { ELECTRON_EXEC_PATH } = process.env;
  const askPackage = (): string | undefined =>
    spawnSync(process.execPath, ['--print', "require('electron')"], {
      cwd: appFolder(),
      encoding: 'utf8',
    })
      .stdout.trim()
      .split('\n')
      .at(-1);
  const binary = ELECTRON_EXEC_PATH ?? askPackage();
  return binary && existsSync(binary) ? binary : undefined;
}

function runElectron(binary: string): void {
  // Chromium refuses to start its sandbox as root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const child = spawn(binary, [...flags, appFolder()], {
    stdio: 'inherit',
    // Some editors set this in their terminals, and it would turn Electron into plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  child.on('exit', (code) => (process.exitCode = code ?? 1));
}

/** Why the desktop app cannot open, or else the binary to open it with. */
function desktop(): { binary: string } | { obstacle: string } {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  const binary = findElectron();
  if (!binary) return { obstacle: 'The Electron binary could not be downloaded' };
  const hasDisplay = process.platform !== 'linux' || DISPLAY || WAYLAND_DISPLAY;
  return hasDisplay ? { binary } : { obstacle: 'There is no display for the desktop app' };
}

export async function openApp({ browser }: { browser?: boolean }): Promise<void> {
  if (!browser) {
    const found = desktop();
    if ('binary' in found) return runElectron(found.binary);
    console.log(`${found.obstacle}, so the same app is served to your browser.`);
  }
  const { runBrowserHost } = await import('../browser/host');
  await runBrowserHost();
}
