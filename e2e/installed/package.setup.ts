import { existsSync } from 'node:fs';
import { test } from '@playwright/test';
import { ROOT } from '../support/hosts';
import { INSTALLERS } from './packaging';
import { removeFolder, run } from './programs';

test('the app is packaged', async () => {
  test.setTimeout(900_000);
  removeFolder(INSTALLERS);
  const deb = existsSync('/usr/bin/dpkg-deb') ? ['deb'] : [];
  // Elsewhere than on Linux, the tests use the folder that the installer would be made of.
  const targets = process.platform === 'linux' ? ['--linux', 'tar.gz', ...deb] : ['--dir'];
  const options = [...targets, `--${process.arch}`, `-c.directories.output=${INSTALLERS}`];
  const env = {
    ELECTRON_BUILDER_COMPRESSION_LEVEL: '1',
    DPKG_DEB_COMPRESSOR_TYPE: 'gzip',
    DPKG_DEB_COMPRESSOR_LEVEL: '1',
  };
  await run('npm', ['run', 'dist', '--', ...options], { cwd: ROOT, env });
});
