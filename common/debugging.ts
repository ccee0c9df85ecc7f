// What a virtual kit can tell the author of its program.
import type { NoticeCause } from './notices';

/** One level of the calls in progress. Only an ELF file gives names, and only with `-g` lines. */
export interface StackFrame {
  /** In bytes, as `avr-objdump` lists it. */
  address: number;
  function: string | null;
  /** Without its folders. */
  file: string | null;
  line: number | null;
  /** An interrupt broke in here, so this frame did not call the one above it. */
  interrupted: boolean;
}

export type KitNotice = NoticeCause & {
  /** A warning is about something not modelled or misused. After a crash the program runs on. */
  kind: 'warning' | 'crash' | 'stop';
  /** The cause in words, as `describeCause` gives it. */
  message: string;
  /** Emulated milliseconds since the bench started. */
  atMs: number;
  /** Innermost first. Empty if no one place is to blame. */
  stack: StackFrame[];
};

/** A program may mean to return from `main` or to jump to the bootloader, but never to run off its end. */
export const isCrash = ({ kind, code }: KitNotice): boolean =>
  kind === 'crash' || code === 'ran-past-end';

/** In bytes, of 1,024. */
export interface RamUse {
  static: number;
  /** Taken by `malloc`. Only an ELF file shows it. */
  heap: number;
  /** The deepest so far. */
  stack: number;
  /** What has never been used. Negative once the stack has grown into the globals. */
  free: number;
}

export interface GlobalVariable {
  name: string;
  /** The source file that defines it, if known. */
  file: string | null;
  /** That file is in the program's own folder, unlike the course's drivers and the C library. */
  isOwn: boolean;
  /** Declared `const`, as fonts and pin tables are. */
  isConstant: boolean;
  address: number;
  size: number;
  /** As C would write it, such as `-3` or `{x = 1, y = 2}`. Cut short if long. */
  value: string;
}

export interface LocalVariable {
  name: string;
  isArgument: boolean;
  /** Written as a global's is. Null if the compiler has optimised it away at this point. */
  value: string | null;
  /** Stabs say which register holds the variable, but not when: it may hold something else now. */
  isUncertain: boolean;
}

export interface InspectedFrame extends StackFrame {
  /** Its line is in the program's own folder. */
  isOwn: boolean;
  /** The arguments, then the local variables in scope. Empty unless built with `-g`. */
  variables: LocalVariable[];
}

/** A program that is standing still. */
export interface Inspection {
  stack: InspectedFrame[];
  /** In the order of `compareGlobals`. Empty without an ELF file. */
  globals: GlobalVariable[];
}

export interface KitStatus {
  /** Why the program has stopped, until the kit is reset. */
  stop: KitNotice | null;
  ram: RamUse;
  /** Present while the kit is paused or stopped. */
  inspection: Inspection | null;
}

/** The author's own come first, and each file's stay together. */
export const compareGlobals = (a: GlobalVariable, b: GlobalVariable): number =>
  Number(b.isOwn) - Number(a.isOwn) ||
  (a.file ?? '').localeCompare(b.file ?? '', 'en') ||
  a.name.localeCompare(b.name, 'en');

/** Such as `update (game.c:12)`, or `0x01a4` where there are no symbols. */
export function describeFrame({ address, function: name, file, line }: StackFrame): string {
  const hex = `0x${address.toString(16).padStart(4, '0')}`;
  if (name === null) return hex;
  return `${name} (${line === null ? hex : `${file}:${line}`})`;
}

/** A line for each frame, such as `in update (game.c:12)` and `called from main (game.c:40)`. */
export const describeStack = (stack: StackFrame[]): string[] =>
  stack.map((frame, depth) => {
    const link = frame.interrupted ? 'interrupting' : depth === 0 ? 'in' : 'called from';
    return `${link} ${describeFrame(frame)}`;
  });
