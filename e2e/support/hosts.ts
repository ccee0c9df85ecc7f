// Starts the built app under either host, behind one interface.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { _electron, chromium, type ElectronApplication, type Page } from '@playwright/test';

export type HostName = 'electron' | 'browser';

export interface Host {
  page: Page;
  electron?: ElectronApplication;
  /** Runs an action that saves a file, and gives that file's name and text. */
  saved(action: () => Promise<void>): Promise<{ name: string; text: string }>;
  /** Everything that the main process has sent the renderer, as JSON. */
  messages(): Promise<string[]>;
  resize(width: number, height: number): Promise<void>;
  /** Asks the app to quit, and gives its exit status. */
  quit(): Promise<number | null>;
  /** Sends SIGTERM twice, as an impatient shutdown does, and gives the exit status. */
  terminate(): Promise<number | null>;
  kill(): Promise<void>;
}

export const ROOT = resolve(__dirname, '..', '..');

/** Outside Electron, its package gives the path of its binary. */
export const electronBinary = (): string =>
  process.env.ELECTRON_EXEC_PATH ?? createRequire(join(ROOT, 'package.json'))('electron');

/** So that no test or benchmark ever listens beyond this machine. */
export const LOOPBACK_ONLY = { BATTLESHIPS_INVITE_ADDRESS: '127.0.0.1' };

export const electronFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

interface LaunchOptions {
  /** Electron's spy feeds `messages`, and keeps them all, so a benchmark goes without it. */
  spy?: boolean;
  env?: Record<string, string>;
  args?: string[];
}

/** A renderer can outlive a killed app and hold its output open, which Playwright then waits on. */
function endProcessGroup(leader: number): void {
  try {
    process.kill(-leader, 'SIGKILL');
  } catch {
    // None of it is left, or this is Windows, which has no groups.
  }
}

async function signalTwice(child: ChildProcess): Promise<void> {
  child.kill('SIGTERM');
  // Two signals sent at once would be delivered as one.
  await pause(10);
  child.kill('SIGTERM');
}

export async function launchElectron(
  dataFolder: string,
  { spy = true, env = {}, args = [] }: LaunchOptions = {},
): Promise<Required<Host>> {
  const preload = spy ? ['-r', join(ROOT, 'e2e', 'support', 'spy.cjs')] : [];
  const electron = await _electron.launch({
    executablePath: electronBinary(),
    args: [...preload, ...electronFlags, ROOT, ...args],
    env: { ...process.env, ...env, ...LOOPBACK_ONLY, BATTLESHIPS_DATA_DIR: dataFolder },
    colorScheme: null,
  });
  const page = await electron.firstWindow();
  const child = electron.process();
  const exited = once(child, 'exit').finally(() => endProcessGroup(child.pid!));
  return {
    page,
    electron,
    async saved(action) {
      const path = join(dataFolder, 'download');
      await electron.evaluate(({ session }, path) => {
        Reflect.set(
          globalThis,
          'download',
          new Promise((resolve) =>
            session.defaultSession.once('will-download', (_event, item) => {
              const name = item.getFilename();
              item.setSavePath(path);
              item.once('done', () => resolve(name));
            }),
          ),
        );
      }, path);
      await action();
      const name = await electron.evaluate(() => Reflect.get(globalThis, 'download'));
      return { name, text: readFileSync(path, 'utf8') };
    },
    messages: () => electron.evaluate(() => Reflect.get(globalThis, 'sentToRenderer')),
    async resize(width, height) {
      const window = await electron.browserWindow(page);
      await window.evaluate((w, size) => w.setContentSize(size.width, size.height), {
        width,
        height,
      });
      await page.waitForFunction((wanted) => innerWidth === wanted, width);
    },
    async quit() {
      await electron.close();
      return (await exited)[0];
    },
    async terminate() {
      await signalTwice(child);
      return (await exited)[0];
    },
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

export async function launchBrowser(
  dataFolder: string,
  { env = {}, args = [] }: LaunchOptions = {},
): Promise<Host> {
  const child = spawn(
    process.execPath,
    [join(ROOT, 'out', 'main', 'cli.js'), '--browser', ...args],
    {
      env: {
        ...process.env,
        ...env,
        ...LOOPBACK_ONLY,
        BATTLESHIPS_DATA_DIR: dataFolder,
        BROWSER: 'none',
      },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const exited = once(child, 'exit');
  const [[greeting], browser] = await Promise.all([
    once(createInterface(child.stdout), 'line'),
    chromium.launch({
      executablePath: process.env.CHROMIUM,
    }),
  ]);
  const context = await browser.newContext({ viewport: { width: 1200, height: 780 } });
  const page = await context.newPage();
  const messages: string[] = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => messages.push(String(payload))),
  );
  await page.goto(/http\S+/.exec(greeting)![0]);

  async function stop(signal: NodeJS.Signals) {
    child.kill(signal);
    const [status] = await exited;
    await browser.close();
    return status;
  }

  return {
    page,
    async saved(action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      return {
        name: download.suggestedFilename(),
        text: readFileSync(await download.path(), 'utf8'),
      };
    },
    messages: async () => [...messages],
    resize: (width, height) => page.setViewportSize({ width, height }),
    quit: () => stop('SIGINT'),
    terminate: () => signalTwice(child).then(() => stop('SIGTERM')),
    kill: async () => void (await stop('SIGKILL')),
  };
}
