import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { make, runBuilt } from '../testing/native';

// The tests are the C files beside this one. Each runs in a process of its own, with sanitizers.
make('build/native-tests');

for (const line of runBuilt('native-tests').stdout.trim().split('\n')) {
  const [file, name] = line.split(' ') as [string, string];
  test(`${basename(file, '_test.c')}: ${name.replaceAll('_', ' ')}`, () => {
    const { status, stderr } = runBuilt('native-tests', name);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });
}
