// What the test suites need from the system, how to tell that it is there, and how to get it.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { root } from './project.mjs';

/**
 * A tool comes in Debian packages, or else has a `remedy` to print and perhaps a way to `fetch` it.
 * @typedef {{ isPresent: () => boolean } & ({ packages: string[] } | { remedy: string, fetch?: () => void })} Tool
 */

const isLinux = process.platform === 'linux';

const WINDOWS_NODE_FOLDER = join(root, '.cache', 'windows-node');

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

const canUseApt = () => process.getuid?.() === 0 && Boolean(findOnPath('apt-get'));

/** @satisfies {Record<string, Tool>} */
export const TOOLS = {
  make: command('make', 'make'),
  cc: { packages: ['gcc', 'libc6-dev'], isPresent: () => hasHeader('cc', 'stdio.h') },
  avrGcc: {
    packages: ['gcc-avr', 'avr-libc'],
    isPresent: () => hasHeader('avr-gcc', 'avr/pgmspace.h'),
  },
  avrGdb: command('avr-gdb', 'gdb-avr'),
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
  lintian: {
    packages: ['lintian', 'desktop-file-utils', 'apparmor'],
    isPresent: () =>
      Boolean(findOnPath('lintian') && findOnPath('desktop-file-validate')) &&
      existsSync('/sbin/apparmor_parser'),
  },
  aptAsRoot: {
    remedy: 'It installs a package and removes it again, so it needs root on Debian or Ubuntu.',
    isPresent: canUseApt,
  },
  namespaces: {
    remedy: 'It needs Linux namespaces, which a container allows only if it is privileged.',
    isPresent: () => succeeds('unshare', ['--map-root-user', '--mount', 'true']),
  },
  wine: command('wineserver', 'wine', 'wine64'),
  windowsNode: {
    remedy: "It needs Windows' Node, which is fetched from conda-forge if micromamba is on PATH.",
    isPresent: () => existsSync(join(WINDOWS_NODE_FOLDER, 'node.exe')),
    fetch() {
      const what = ['--platform=win-64', '--channel=conda-forge', '--no-deps', 'nodejs=20'];
      const args = ['create', '--yes', '--quiet', `--prefix=${WINDOWS_NODE_FOLDER}`, ...what];
      spawnSync('micromamba', args, { stdio: ['ignore', 'ignore', 'inherit'] });
    },
  },
  webKit: command('WebKitWebDriver', 'webkit2gtk-driver'),
  electron: {
    remedy: 'The Electron binary could not be downloaded. Try: npx install-electron',
    isPresent: () => Boolean(findElectron()),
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
const packagesOf = (tools) => [
  ...new Set(tools.flatMap((tool) => ('packages' in tool ? tool.packages : []))),
];

/**
 * @param {Tool[]} tools
 * @returns {string} How to get them.
 */
export function remedyFor(tools) {
  const packages = packagesOf(tools).join(' ');
  const install = packages ? [`On Debian or Ubuntu: sudo apt-get install ${packages}`] : [];
  return [...tools.flatMap((tool) => ('remedy' in tool ? tool.remedy : [])), ...install].join(' ');
}

/**
 * Fetches what is missing. Packages are installed only if this is root on Debian or Ubuntu.
 * @param {Tool[]} tools
 * @returns {Tool[]} Those still missing.
 */
export function provide(tools) {
  const missing = [...new Set(tools)].filter((tool) => !tool.isPresent());
  for (const tool of missing) if ('fetch' in tool) tool.fetch?.();
  const packages = packagesOf(missing);
  if (packages.length > 0 && canUseApt()) {
    console.log(`Installing ${packages.join(', ')}…`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    for (const args of [['update'], ['install', '-y', '--no-install-recommends', ...packages]]) {
      spawnSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] });
    }
  }
  return missing.filter((tool) => !tool.isPresent());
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
