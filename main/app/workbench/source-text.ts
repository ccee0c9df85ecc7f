// A program's source, read from where its debugging information says that it lies.
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { MAX_FILE_BYTES, type ProgramFile } from '../../../common/api/files';
import type { SourceExcerpt } from '../../../common/api/views/bench';
import type { Program, SourceFile } from '../../emulator/program/program';
import { isSameBuild, programIn, readProgramAt } from './program-file';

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
  { program, file: built }: { program: Program; file: ProgramFile | null },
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

const ownSources = ({ symbols }: Program): SourceFile[] =>
  symbols?.sources.filter(({ isOwn }) => isOwn) ?? [];

/** The last name of the folder that holds a program, or else of the one that it was compiled in. */
export function folderOf(file: ProgramFile, program: Program): string | null {
  const path = file.path ?? ownSources(program)[0]?.path ?? '';
  const folders = path.split(/[/\\]/).slice(0, -1);
  return folders.findLast((name) => name !== '' && name !== '.') ?? null;
}

/** A browser does not say where a file is, but the same build may lie beside its source. */
export async function locateProgram(file: ProgramFile): Promise<ProgramFile> {
  const program = file.path === null ? programIn(file) : null;
  const [source] = program?.ok
    ? ownSources(program.value).flatMap((each) => placesOf(each, null))
    : [];
  const found = source ? await readProgramAt(join(dirname(source), basename(file.name))) : null;
  return found?.ok && isSameBuild(found.value, file) ? found.value : file;
}

/** The name of one of the program's own files that has been saved since it was built, if any. */
export async function findNewerSource(file: ProgramFile, program: Program): Promise<string | null> {
  const compiled = ownSources(program).flatMap((source) => placesOf(source, file.path));
  // A header that holds only macros and declarations is not named in the program.
  const headers = await Promise.all(
    [...new Set(compiled.map(dirname))].map(async (folder) => {
      const names = await readdir(folder).catch(() => []);
      return names.filter((name) => /^[^.].*\.h$/.test(name)).map((name) => join(folder, name));
    }),
  );
  for (const path of new Set([...compiled, ...headers.flat()])) {
    const stats = await stat(path).catch(() => null);
    if (stats && Math.floor(stats.mtimeMs) > file.modifiedAt) return basename(path);
  }
  return null;
}
