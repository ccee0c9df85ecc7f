import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { bundle } from '../../testing/bundle';
import { scratchFolder } from '../../testing/scratch-folder';

test.skipIf(process.platform === 'win32')(
  'a write that runs out of room harms no old file and leaves no new one, and a pipe is written to',
  async () => {
    const { path, remove } = await bundle('main/hosts/cli/write-output.ts');
    onTestFinished(remove);
    const folder = scratchFolder();
    writeFileSync(join(folder, 'old.hex'), 'old');
    const script = `import(process.argv[1]).then(async ({ writeOutput }) => {
      for (const name of ['old.hex', 'new.hex'])
        await writeOutput(name, 'new').catch(({ code }) => writeOutput('/dev/stdout', code + ' '));
    })`;
    // With no room for any file, as on a full disk.
    const command = 'ulimit -f 0; "$0" -e "$1" "$2" | cat';
    const run = spawnSync('sh', ['-c', command, process.execPath, script, path], { cwd: folder });
    expect(String(run.stdout)).toBe('EFBIG EFBIG ');
    expect(readdirSync(folder)).toEqual(['old.hex']);
    expect(readFileSync(join(folder, 'old.hex'), 'utf8')).toBe('old');
  },
);
