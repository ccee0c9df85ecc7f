// `--run FILE [FILE]`, as the command line takes it and as it hands it on to Electron.
import { resolve } from 'node:path';
import { BUILTIN } from '../app/workbench/program-file';

export const RUN_FLAG = '--run';

/** Absolute paths mean the same to a process in another folder, and after a restart. */
export const absolutePaths = (names: string[]): string[] =>
  names.map((name) => (name === BUILTIN ? name : resolve(name)));

/** Electron's own switches share its command line, in any number and order. */
export function pathsToRun(argv: string[]): string[] {
  const after = argv.includes(RUN_FLAG) ? argv.slice(argv.indexOf(RUN_FLAG) + 1) : [];
  return absolutePaths(after.filter((word) => !word.startsWith('-')));
}
