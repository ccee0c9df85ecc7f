// Runs installed programs as a user's shell would, from outside the checkout.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { chromium, expect, type Page } from '@playwright/test';
import { LOOPBACK_ONLY } from '../support/hosts';

export interface Circumstances {
  cwd: string;
  env?: NodeJS.ProcessEnv;
  input?: string;
}

export const makeScratchFolder = (): string =>
  realpathSync(mkdtempSync(join(tmpdir(), 'battleships-installed-')));

export const removeFolder = (folder: string): void =>
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });

function start(
  command: string,
  args: string[],
  { cwd, env }: Circumstances,
): ChildProcessWithoutNullStreams {
  const options = { cwd, env: { ...process.env, ...env } };
  // On Windows, npm and the commands that it installs are batch files, which need a shell.
  if (process.platform !== 'win32' || command.endsWith('.exe'))
    return spawn(command, args, options);
  const line = [command, ...args].map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(' ');
  return spawn(line, { ...options, shell: true });
}

/** Gives the program's standard output, and fails the test if the program fails. */
export async function run(command: string, args: string[], where: Circumstances): Promise<string> {
  const child = start(command, args, where);
  child.stdin.end(where.input);
  const [output, complaints, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  expect(status, `${command} ${args.join(' ')}\n${output}\n${complaints}`).toBe(0);
  return output;
}

/**
 * Starts an Electron app that opens a debugging port, lends out its window, then closes the window
 * and expects a clean exit. Playwright's own launcher needs Node's inspector, which a fuse removes.
 */
export async function withWindow(
  command: string,
  args: string[],
  where: Circumstances,
  use: (page: Page) => Promise<void>,
): Promise<void> {
  const env = {
    BATTLESHIPS_DATA_DIR: mkdtempSync(join(where.cwd, 'data-')),
    ...where.env,
    ...LOOPBACK_ONLY,
  };
  const child = start(command, args, { ...where, env });
  const exited = once(child, 'exit');
  try {
    const address = await new Promise<string>((resolve, reject) => {
      const said: string[] = [];
      for (const stream of [child.stdout, child.stderr]) {
        createInterface(stream).on('line', (line) => {
          said.push(line);
          const [, found] = /^DevTools listening on (\S+)/.exec(line) ?? [];
          if (found) resolve(found);
          else if (line.includes('your browser')) reject(new Error(line));
        });
      }
      exited.then(() => reject(new Error(`No window opened.\n${said.join('\n')}`)), reject);
    });
    // Electron refuses the download settings that Playwright would otherwise apply.
    const [context] = (await chromium.connectOverCDP(address, { noDefaults: true })).contexts();
    const page = context!.pages()[0] ?? (await context!.waitForEvent('page'));
    page.setDefaultTimeout(20_000);
    await expect(page.getByRole('navigation')).toBeVisible();
    await use(page);
    await page.evaluate(() => void setTimeout(() => window.close()));
    expect(await exited).toEqual([0, null]);
  } finally {
    child.kill();
    await exited;
  }
}
