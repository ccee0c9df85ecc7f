// An AppImage has one entry point, Electron's own executable, and a start script that is not ours.
import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { app, dialog } from 'electron';

const NO_SANDBOX = '--no-sandbox';
const COMMAND_LINE_FLAGS = ['--help', '-h', '--version', '-V', '--browser'];

const NEEDS_SANDBOX =
  'This system restricts user namespaces, without which an AppImage cannot use Chromium’s sandbox. Install the deb instead, or start this file from a terminal with --browser.';

/** Hands a subcommand to the `battleships` command and exits, before Electron looks for a display. */
export function runAnySubcommand(): void {
  const args = process.argv.slice(1).filter((arg) => arg !== NO_SANDBOX);
  const [first] = args;
  if (!first || (first.startsWith('-') && !COMMAND_LINE_FLAGS.includes(first))) return;
  const command = join(dirname(process.execPath), 'battleships');
  process.exit(spawnSync(command, args, { stdio: 'inherit' }).status ?? 1);
}

/** The start script turns the sandbox off, unasked, where it would fail. Root can never have one. */
export function isUnsandboxedAppImage(): boolean {
  const isAppImage = process.env.APPDIR === dirname(process.execPath);
  return isAppImage && process.argv.includes(NO_SANDBOX) && process.getuid?.() !== 0;
}

export async function refuseToRunUnsandboxed(): Promise<void> {
  console.error(NEEDS_SANDBOX);
  await app.whenReady();
  dialog.showErrorBox('Funkit Battleships could not start', NEEDS_SANDBOX);
  app.exit(1);
}
