import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { finished } from 'node:stream/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { appFolder, isInstalledApp } from '../../paths';
import { findElectron } from './find-electron';
import { browserCommand, failedToStart, NO_DISPLAY, type Obstacle } from './obstacles';

/** An app that fails sooner than this never opened. One that fails later has crashed. */
const STARTING_MS = 15_000;

/** Electron's helper processes share its standard error, and may hold it open after it has gone. */
const LAST_WORDS_MS = 1000;
const COMPLAINTS_KEPT = 8192;

async function runElectron(binary: string, args: string[]): Promise<Obstacle | undefined> {
  // Chromium refuses to start its sandbox as root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const started = performance.now();
  const child = spawn(binary, [...flags, ...args], {
    stdio: ['inherit', 'inherit', 'pipe'],
  });
  let complaints = '';
  const complain = (text: string): void => {
    process.stderr.write(text);
    complaints = (complaints + text).slice(-COMPLAINTS_KEPT);
  };
  (child.stderr as Socket).unref().setEncoding('utf8').on('data', complain);

  const pass = (signal: NodeJS.Signals): void => void child.kill(signal);
  process.on('SIGINT', pass).on('SIGTERM', pass);
  await once(child, 'exit').catch((error: Error) => complain(`${error.message}\n`));
  process.off('SIGINT', pass).off('SIGTERM', pass);

  const failed = child.exitCode !== 0 && !child.killed;
  if (failed && performance.now() - started < STARTING_MS) {
    await Promise.race([finished(child.stderr).catch(() => {}), pause(LAST_WORDS_MS)]);
    return failedToStart(binary, complaints);
  }
  if (failed) console.error(`The desktop app failed. Try: ${browserCommand()}`);
  process.exitCode = child.exitCode ?? 1;
  return undefined;
}

/** Runs the desktop app until it quits, or says what kept it from opening. */
export async function runDesktop(
  folder = appFolder(),
  args: string[] = [],
): Promise<Obstacle | undefined> {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return NO_DISPLAY;
  if (isInstalledApp()) return runElectron(process.execPath, args);
  const binary = await findElectron(folder);
  return binary.ok ? runElectron(binary.value, [folder, ...args]) : binary.error;
}
