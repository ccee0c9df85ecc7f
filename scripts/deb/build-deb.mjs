// An electron-builder hook that makes a deb of the unpacked app, with dpkg-deb.
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../lib/project.mjs';

/** @type {{ name: string, version: string, author: string }} */
const { name, version, author } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** Chromium cannot start its sandbox helper from a path with a space, so this is not the product's name. */
const APP = `usr/lib/${name}`;

/** Each path in the package, and the file of the project that goes there. */
const FILES = {
  'DEBIAN/postinst': 'scripts/deb/postinst',
  'DEBIAN/postrm': 'scripts/deb/postrm',
  [`${APP}/apparmor-profile`]: 'scripts/deb/apparmor-profile',
  [`usr/lib/udev/rules.d/70-${name}.rules`]: `resources/70-${name}.rules`,
  [`usr/share/applications/${name}.desktop`]: 'scripts/deb/launcher.desktop',
  [`usr/share/icons/hicolor/scalable/apps/${name}.svg`]: 'resources/icons/icon.svg',
  [`usr/share/lintian/overrides/${name}`]: 'scripts/deb/lintian-overrides',
};

/** Debian's usual variables name the maintainer. The project has no address of its own. */
const { DEBFULLNAME, DEBEMAIL } = process.env;
const MAINTAINER = `${DEBFULLNAME || author} <${DEBEMAIL || `maintainers@${name}.invalid`}>`;

/**
 * @param {string} architecture
 * @param {number} kibibytes
 * @returns {string}
 */
const control = (architecture, kibibytes) => `Package: ${name}
Version: ${version}
Architecture: ${architecture}
Maintainer: ${MAINTAINER}
Installed-Size: ${kibibytes}
Depends: libc6, libasound2t64 | libasound2, libgbm1, libgtk-3-0t64 | libgtk-3-0, libnss3, udev
Recommends: dfu-programmer, xdg-utils
Section: games
Priority: optional
Description: Battleship for the desktop and the UCFK4 funkit
 Play a friend or the computer, and mirror, play on or emulate a UCFK4 board.
 The battleships command flashes boards and tests programs with no display.
`;

const changelog = () => `${name} (${version}) unstable; urgency=medium

  * The manual, under Help in the app, lists the changes.

 -- ${MAINTAINER}  ${new Date().toUTCString().replace('GMT', '+0000')}
`;

const copyright = () => `${readFileSync(join(root, 'LICENSE'), 'utf8')}
The notices of Electron, Chromium and the bundled libraries are in
/${APP}, and in resources/resources/licences there.
`;

/**
 * Lays out the package's files in an empty folder.
 * @param {string} stage
 * @param {string} unpackedApp
 * @param {string} architecture
 */
function fill(stage, unpackedApp, architecture) {
  /** @param {string} path */
  const at = (path) => {
    mkdirSync(dirname(join(stage, path)), { recursive: true });
    return join(stage, path);
  };
  cpSync(unpackedApp, at(APP), { recursive: true });
  for (const [path, source] of Object.entries(FILES)) cpSync(join(root, source), at(path));
  for (const command of [name, 'battleships']) {
    symlinkSync(`../lib/${name}/${command}`, at(`usr/bin/${command}`));
  }
  writeFileSync(at(`usr/share/doc/${name}/copyright`), copyright());
  writeFileSync(at(`usr/share/doc/${name}/changelog.gz`), gzipSync(changelog(), { level: 9 }));

  const shell = (/** @type {string} */ line) => execFileSync('sh', ['-ec', line], { cwd: stage });
  shell('find usr -type f -print0 | sort -z | xargs -0 md5sum > DEBIAN/md5sums');
  writeFileSync(at('DEBIAN/control'), control(architecture, parseInt(String(shell('du -sk usr')))));

  // The modes must not depend on the builder's umask, and libraries are not executable in Debian.
  shell('chmod -R u=rwX,go=rX . && chmod 755 DEBIAN/post*');
  shell('find usr -type f \\( -name "*.so*" -o -name "*.node" \\) -exec chmod 644 {} +');
  chmodSync(at(`${APP}/chrome-sandbox`), 0o4755);
}

/**
 * @param {{ outDir: string }} result
 * @returns {string[]} The path of the deb.
 */
export default function buildDeb({ outDir }) {
  const isArm =
    process.argv.includes('--arm64') ||
    (process.arch === 'arm64' && !process.argv.includes('--x64'));
  const architecture = isArm ? 'arm64' : 'amd64';
  const deb = join(outDir, `${name}_${version}_${architecture}.deb`);
  const stage = mkdtempSync(join(outDir, 'deb-'));
  try {
    fill(stage, join(outDir, isArm ? 'linux-arm64-unpacked' : 'linux-unpacked'), architecture);
    execFileSync('dpkg-deb', ['--root-owner-group', '--build', stage, deb], { stdio: 'inherit' });
  } finally {
    rmSync(stage, { recursive: true });
  }
  return [deb];
}
