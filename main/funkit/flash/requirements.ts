// What a computer needs before it can flash and mirror a board, checked with no board plugged in.
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Requirement } from '../../../common/api/views/flash';
import { shellQuoted } from '../../../common/shell-quoted';
import { findOnlyBootloader } from './bootloaders';
import { THIS_SYSTEM, type FlashSystem } from './dfu-programmer';
import { WINDOWS_DRIVER_REMEDY } from './flash-problems';
import { findFlasher } from './flasher-version';

export interface Computer extends FlashSystem {
  isRoot: boolean;
  /** Of two rule files with one name, udev reads only that in the earlier folder. */
  udevFolders: string[];
}

const THIS_COMPUTER: Computer = {
  ...THIS_SYSTEM,
  isRoot: process.getuid?.() === 0,
  udevFolders: ['/etc', '/run', '/usr/local/lib', '/usr/lib', '/lib'].map(
    (folder) => `${folder}/udev/rules.d`,
  ),
};

async function checkTool(computer: Computer): Promise<Requirement> {
  const version = await findFlasher(computer);
  return version.ok
    ? { name: 'tool', state: 'met', message: `dfu-programmer ${version.value} is installed.` }
    : { name: 'tool', state: 'lacking', message: version.error.message };
}

const rulesIn = (text: string): string[] => text.match(/^[^#\s].*/gm) ?? [];

async function checkPermission(rulePath: string, computer: Computer): Promise<Requirement> {
  const name = 'permission';
  if (computer.isRoot)
    return { name, state: 'met', message: 'USB access is allowed, since the app runs as root.' };

  const fileName = basename(rulePath);
  const copies = await Promise.all(
    computer.udevFolders.map((folder) =>
      readFile(join(folder, fileName), 'utf8').catch(() => null),
    ),
  );
  const installed = copies.find((copy) => copy !== null);
  const needed = rulesIn(await readFile(rulePath, 'utf8'));
  if (installed && needed.every((rule) => installed.includes(rule))) {
    return { name, state: 'met', message: 'The udev rule is installed.' };
  }
  const cause = installed
    ? 'The installed udev rule is out of date, so Linux may refuse you a mirrored board.'
    : 'The udev rule that lets you use a board is not installed.';
  return {
    name,
    state: 'lacking',
    message: `${cause} Run this command, then plug the board in again.`,
    // The user's shell reads the file, because root cannot see inside a running AppImage.
    command: `sudo tee /etc/udev/rules.d/${fileName} < ${shellQuoted(rulePath)}`,
  };
}

/** Windows binds a driver to a device when it is plugged in, so only a bootloader can show this. */
async function checkDriver(computer: Computer): Promise<Requirement> {
  const name = 'driver';
  const found = await findOnlyBootloader(computer);
  if (found.ok) return { name, state: 'met', message: 'The bootloader has its driver.' };
  if (found.error.code === 'no-access') {
    return { name, state: 'lacking', message: found.error.message };
  }
  return {
    name,
    state: 'unknown',
    message: `To check the bootloader's driver, plug the board in and press its RESET button. If it has none: ${WINDOWS_DRIVER_REMEDY}`,
  };
}

/**
 * The requirements that apply to this system, each with its remedy if it is lacking. `rulePath` is
 * the app's own copy of the udev rule. On Windows this opens the bootloader, so do not call it
 * while a board is being flashed.
 */
export async function checkRequirements(
  rulePath: string,
  computer: Computer = THIS_COMPUTER,
): Promise<Requirement[]> {
  return Promise.all([
    checkTool(computer),
    ...(computer.platform === 'linux' ? [checkPermission(rulePath, computer)] : []),
    ...(computer.platform === 'win32' ? [checkDriver(computer)] : []),
  ]);
}
