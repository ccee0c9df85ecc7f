// The source of a program's lines, read from where its debugging information says that it lies.
import { readFile, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { MAX_FILE_BYTES } from '../../../common/api/files';
import type { SourceExcerpt } from '../../../common/api/views/bench';
import type { SourceFile } from '../../emulator/program/program';
import type { LoadedProgram } from './virtual-kit';

const LINES_EITHER_SIDE = 3;
/** A program may come from anyone, so it can name only source, and none on another computer. */
const SOURCE_NAME = /\.(c|h|cc|cpp|hpp|s)$/i;
const NETWORK_PATH = /^[/\\]{2}/;

/** Where the file was compiled, and then beside the program, whose folder may have been moved. */
function placesOf({ path, file, isOwn }: SourceFile, programPath: string | null): string[] {
  if (!SOURCE_NAME.test(file)) return [];
  const folder = programPath === null ? '' : dirname(programPath);
  return [
    ...(NETWORK_PATH.test(path) ? [] : [resolve(folder, path)]),
    ...(isOwn && folder ? [join(folder, file)] : []),
  ];
}

/** The lines around one line of a file. Null if the file cannot be found. */
export async function readSourceExcerpt(
  { program, file: built }: Pick<LoadedProgram, 'program' | 'file'>,
  file: string,
  line: number,
): Promise<SourceExcerpt | null> {
  if (!built) return null;
  const sources = program.symbols?.sources.filter((source) => source.file === file) ?? [];
  for (const path of sources.flatMap((source) => placesOf(source, built.path))) {
    const stats = await stat(path).catch(() => null);
    if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) continue;
    const text = await readFile(path, 'utf8').catch(() => null);
    if (text === null) continue;
    const firstLine = Math.max(1, line - LINES_EITHER_SIDE);
    return {
      firstLine,
      lines: text.split(/\r?\n/).slice(firstLine - 1, line + LINES_EITHER_SIDE),
      isNewer: Math.floor(stats.mtimeMs) > built.modifiedAt,
    };
  }
  return null;
}
