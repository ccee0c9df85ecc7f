import { execFile, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { appFolder } from '../paths';

/** A download that is still going after this long is a real one, and worth a word. */
const QUIET_MS = 4000;

/**
 * Requiring `electron` gives its binary's path, and downloads it first if need be. That is done in
 * a child, so that a failed download's noise and exception stay there.
 */
function askForElectron(): Promise<string | undefined> {
  const notice = setTimeout(() => console.log('Downloading Electron, once…'), QUIET_MS);
  return new Promise((resolve) => {
    const args = ['--print', "require('electron')"];
    execFile(process.execPath, args, { cwd: appFolder() }, (error, output) => {
      clearTimeout(notice);
      resolve(error ? undefined : output.trim().split('\n').at(-1));
    });
  });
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
  child.on('error', (error) => console.error(error.message));
  child.on('close', (code) => {
    process.exitCode = code ?? 1;
    if (code !== 0 && !child.killed)
      console.error('The desktop app failed. Try it with --browser.');
  });
}

/** Why the desktop app cannot open, or else the binary to open it with. */
async function desktop(): Promise<{ binary: string } | { obstacle: string }> {
  const { DISPLAY, WAYLAND_DISPLAY, ELECTRON_EXEC_PATH } = process.env;
  const binary = ELECTRON_EXEC_PATH ?? (await askForElectron());
  if (!binary || !existsSync(binary))
    return { obstacle: 'The Electron binary could not be downloaded' };
  const hasDisplay = process.platform !== 'linux' || DISPLAY || WAYLAND_DISPLAY;
  return hasDisplay ? { binary } : { obstacle: 'There is no display for the desktop app' };
}

export async function openApp({ browser }: { browser?: boolean }): Promise<void> {
  if (!browser) {
    const found = await desktop();
    if ('binary' in found) return runElectron(found.binary);
    console.log(`${found.obstacle}, so the same app is served to your browser.`);
  }
  const { runBrowserHost } = await import('../browser/host');
  await runBrowserHost();
}
