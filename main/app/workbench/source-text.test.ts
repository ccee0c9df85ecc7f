import { utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { NO_SYMBOLS } from '../../emulator/program/program';
import { scratchFolder } from '../../testing/scratch-folder';
import { readSourceExcerpt } from './source-text';

const BUILT_AT = Date.UTC(2026, 0, 2);

function builtFrom(file: string, compiledIn?: string) {
  const folder = scratchFolder();
  const path = join(folder, file);
  writeFileSync(path, Array.from({ length: 9 }, (_, index) => `line ${index + 1}`).join('\r\n'));
  utimesSync(path, 0, BUILT_AT / 1000 - 5);
  const sources = [{ file, path: join(compiledIn ?? folder, file), isOwn: true }];
  const loaded = {
    program: { image: new Uint8Array(), symbols: { ...NO_SYMBOLS, sources } },
    file: { name: 'game.out', base64: '', modifiedAt: BUILT_AT, path: join(folder, 'game.out') },
  };
  return { loaded, path };
}

describe('the source around a line', () => {
  it('is read from where it was compiled, and says when it has been edited since', async () => {
    const { loaded, path } = builtFrom('game.c');
    expect(await readSourceExcerpt(loaded, 'game.c', 2)).toEqual({
      firstLine: 1,
      lines: ['line 1', 'line 2', 'line 3', 'line 4', 'line 5'],
      isNewer: false,
    });
    utimesSync(path, 0, BUILT_AT / 1000 + 5);
    expect(await readSourceExcerpt(loaded, 'game.c', 8)).toMatchObject({
      firstLine: 5,
      isNewer: true,
    });
  });

  it('is found beside a program whose folder has been moved', async () => {
    const { loaded } = builtFrom('game.c', scratchFolder());
    expect((await readSourceExcerpt(loaded, 'game.c', 9))?.lines.at(-1)).toBe('line 9');
  });

  it('is never a file that the program does not name, or one that is not source', async () => {
    const { loaded, path } = builtFrom('notes.txt');
    writeFileSync(join(path, '..', 'other.c'), 'text');
    expect(await readSourceExcerpt(loaded, 'notes.txt', 1)).toBeNull();
    expect(await readSourceExcerpt(loaded, 'other.c', 1)).toBeNull();
  });
});
