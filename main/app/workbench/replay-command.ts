import type { ProgramFile } from '../../../common/api/files';
import { BUILTIN } from './program-file';

/** A file's name as one word of a shell command, which cannot be taken for an option. */
function shellWord(name: string): string {
  const word = name.startsWith('-') || name === BUILTIN ? `./${name}` : name;
  if (/^[\w./+-]+$/.test(word)) return word;
  return `'${word.replace(/\p{Cc}/gu, '?').replaceAll("'", `'\\''`)}'`;
}

/** The shell command that plays a script on these programs, as a test. Null is our firmware. */
export function replayCommand(files: (ProgramFile | null)[], scriptName: string): string {
  const [a, b] = files;
  // Two builds in different folders are both called game.out, so then their paths tell them apart.
  const isAmbiguous = a && b && a.name === b.name && a.base64 !== b.base64;
  const words = files.map((file, index) => {
    if (!file) return BUILTIN;
    const guess = `FOLDER-OF-${index === 0 ? 'A' : 'B'}/${file.name}`;
    return shellWord(isAmbiguous ? (file.path ?? guess) : file.name);
  });
  return `battleships emulate ${words.join(' ')} --strict < ${shellWord(scriptName)}`;
}
