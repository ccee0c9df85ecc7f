// Builds the installers for this system into dist/. Arguments go to electron-builder.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeNotices } from './lib/notices.mjs';
import { ensureBuilt, run, toolPath } from './lib/project.mjs';

const LINUX_DEFAULT = ['--linux', 'AppImage', 'deb', 'tar.gz'];

/**
 * The deb is made by dpkg-deb from the unpacked app, where electron-builder would download fpm.
 * @param {string[]} args
 * @returns {string[]}
 */
function withOurDeb(args) {
  if (!args.includes('deb')) return args;
  const hook = '-c.afterAllArtifactBuild=scripts/deb/build-deb.mjs';
  return [...args.map((arg) => (arg === 'deb' ? 'dir' : arg)), hook];
}

/** @returns {string[]} Options that package the Electron named by Electron's own override variable. */
function electronOverride() {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!folder) return [];
  const version = readFileSync(join(folder, 'version'), 'utf8').trim();
  console.error(`Packaging Electron ${version} from ${folder}. Do not release the result.`);
  return [`-c.electronDist=${folder}`, `-c.electronVersion=${version}`];
}

const asked = process.argv.slice(2);
const args = asked.length === 0 && process.platform === 'linux' ? LINUX_DEFAULT : asked;

ensureBuilt();
writeNotices();
run(process.execPath, [
  toolPath('electron-builder'),
  ...withOurDeb(args),
  ...electronOverride(),
  '--publish=never',
]);
