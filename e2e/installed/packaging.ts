// Where the app is once package.setup.ts has packaged it, for every spec that installs it.
import { join } from 'node:path';
import { name, version } from '../../package.json';
import { ROOT } from '../support/hosts';

export const INSTALLERS = join(ROOT, '.cache', 'installers');

export const TARBALL = join(INSTALLERS, `${name}-${version}-linux-${process.arch}.tar.gz`);

export const DEBIAN_ARCH = process.arch === 'x64' ? 'amd64' : process.arch;
export const DEB = join(INSTALLERS, `${name}_${version}_${DEBIAN_ARCH}.deb`);
