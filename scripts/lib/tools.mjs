// What the test suites need from the system, how to tell that it is there, and how to get it.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { root } from './project.mjs';

/** @typedef {{ packages: string[], isPresent: () => boolean }} Tool */

const isLinux = process.platform === 'linux';

/** @param {string} command */
const findOnPath = (command) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => [join(folder, command), join(folder, `${command}.exe`)])
    .find((path) => existsSync(path));

/**
 * @param {string} command
 * @param {string[]} args
 * @param {string} [input]
 */
const succeeds = (command, args, input) => spawnSync(command, args, { input }).status === 0;

/**
 * @param {string} compiler
 * @param {string} header
 */
const hasHeader = (compiler, header) => succeeds(compiler, ['-E', '-'], `#include <${header}>\n`);

/**
 * @param {string} name
 * @param {string[]} packages
 * @returns {Tool}
 */
const command = (name, ...packages) => ({ packages, isPresent: () => Boolean(findOnPath(name)) });

/** @returns {string | undefined} Any browser that Playwright can drive as Chromium. */
export function findChromium() {
  return [
    process.env.CHROMIUM,
    ...['chromium', 'google-chrome', 'chromium-browser'].map(findOnPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    join(process.env.ProgramFiles ?? '', 'Google', 'Chrome', 'Application', 'chrome.exe'),
  ].find((path) => path && existsSync(path));
}

/** @returns {string | undefined} 7-Zip, which distributions install under either name. */
export const findSevenZip = () => findOnPath('7zz') ?? findOnPath('7z');

/** @returns {string | undefined} Electron's binary, which its package downloads if it can. */
export function findElectron() {
  if (process.env.ELECTRON_EXEC_PATH) return process.env.ELECTRON_EXEC_PATH;
  const asked = spawnSync(process.execPath, ['--print', "require('electron')"], {
    cwd: root,
    encoding: 'utf8',
  });
  return asked.status === 0 ? asked.stdout.trim().split('\n').at(-1) : undefined;
}

/** @satisfies {Record<string, Tool>} */
export const TOOLS = {
  make: command('make', 'make'),
  cc: { packages: ['gcc', 'libc6-dev'], isPresent: () => hasHeader('cc', 'stdio.h') },
  avrGcc: {
    packages: ['gcc-avr', 'avr-libc'],
    isPresent: () => hasHeader('avr-gcc', 'avr/pgmspace.h'),
  },
  simavr: {
    packages: ['libsimavr-dev', 'libelf-dev', 'pkg-config'],
    isPresent: () => isLinux && succeeds('pkg-config', ['--cflags', '--libs', 'simavr']),
  },
  udev: command('udevadm', 'udev'),
  umockdev: command('umockdev-run', 'umockdev'),
  dfuProgrammer: {
    packages: ['dfu-programmer', 'libusb-1.0-0-dev'],
    isPresent: () =>
      isLinux && existsSync('/usr/bin/dfu-programmer') && hasHeader('cc', 'libusb-1.0/libusb.h'),
  },
  git: command('git', 'git'),
  sevenZip: { packages: ['7zip'], isPresent: () => Boolean(findSevenZip()) },
  chromium: { packages: ['chromium'], isPresent: () => Boolean(findChromium()) },
  // Windows are opened out of sight on Linux. Chromium's package brings Electron's libraries too.
  xvfb: {
    packages: ['xvfb', 'xauth'],
    isPresent: () => !isLinux || Boolean(findOnPath('xvfb-run') && findOnPath('xauth')),
  },
};

/** @param {Tool[]} tools */
const packagesOf = (tools) => [...new Set(tools.flatMap((tool) => tool.packages))];

/** @param {Tool[]} tools */
export const installLine = (tools) => `sudo apt-get install ${packagesOf(tools).join(' ')}`;

/**
 * Installs what is missing, if this is root on Debian or Ubuntu.
 * @param {Tool[]} tools
 * @returns {Tool[]} Those still missing.
 */
export function provide(tools) {
  const missing = () => [...new Set(tools)].filter((tool) => !tool.isPresent());
  const packages = packagesOf(missing());
  if (packages.length > 0 && process.getuid?.() === 0 && findOnPath('apt-get')) {
    console.log(`Installing ${packages.join(', ')}…`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    for (const args of [['update'], ['install', '-y', '--no-install-recommends', ...packages]]) {
      spawnSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] });
    }
  }
  return missing();
}

/**
 * A Node command line, given a display of its own on Linux.
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function withDisplay(args) {
  if (!isLinux || !TOOLS.xvfb.isPresent()) return [process.execPath, args];
  const screen = '--server-args=-screen 0 1920x1200x24';
  return ['xvfb-run', ['--auto-servernum', screen, process.execPath, ...args]];
}
