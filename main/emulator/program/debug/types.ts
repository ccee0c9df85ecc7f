import { isAbsolute, join, relative } from 'node:path';
import { UNKNOWN_TYPE, type SourceFile, type Symbols, type ValueType } from '../program';
import { fileName } from './sections';

/** A global or static variable. */
export interface Declaration {
  /** The variable's address as the linker gives it, or else its name. */
  key: number | string;
  type: ValueType;
  /** The function that it is a static variable of. */
  owner: string | null;
  /** Without its folders. Null where stabs have lost it to link-time optimisation. */
  file: string | null;
}

/** What stabs or DWARF say about a program. */
export interface DebugInfo extends Omit<Symbols, 'functions' | 'variables'> {
  declarations: Declaration[];
}

/** The course's own folders, which some students copy into theirs. */
const COURSE_FOLDER = /(^|[/\\])(drivers|utils|fonts|extra)[/\\]/;

export const inFolder = (folder: string | undefined, name: string): string =>
  folder && !isAbsolute(name) ? join(folder, name) : name;

/** `folder` is the one that the compiler ran in, or empty if that is not recorded. */
export function sourceFile(folder: string, name: string): SourceFile {
  const path = inFolder(folder, name);
  const fromFolder = relative(folder, path);
  const isOutside = fromFolder.startsWith('..') || isAbsolute(fromFolder);
  return { file: fileName(name), path, isOwn: !isOutside && !COURSE_FOLDER.test(fromFolder) };
}

export const arrayOf = (element: ValueType, length: number): ValueType => ({
  kind: 'array',
  size: length * element.size,
  isConstant: element.isConstant,
  length,
  element,
});

/** Works a type out once. One that turns out to contain itself finds an unknown type there. */
export function once(workOut: () => ValueType): () => ValueType {
  let type: ValueType | undefined;
  return () => {
    if (type) return type;
    type = UNKNOWN_TYPE;
    return (type = workOut());
  };
}
