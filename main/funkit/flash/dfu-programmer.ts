import { execFile, type ExecFileException } from 'node:child_process';

const TIME_LIMIT_MS = 60_000;

/** An app opened from the Finder does not inherit the shell's PATH, so Homebrew and MacPorts are added. */
const MACOS_FOLDERS = ['/opt/homebrew/bin', '/usr/local/bin', '/opt/local/bin'];

/** Windows has no signals: a program that crashes exits with an NTSTATUS error, from this value up. */
const FIRST_NTSTATUS_ERROR = 0xc0000000;
const STATUS_DLL_NOT_FOUND = 0xc0000135;
/** What the dynamic linkers of Linux and macOS print. */
const MISSING_LIBRARY = /error while loading shared libraries|Library not loaded/;

export type Ending =
  | { kind: 'exited'; status: number }
  /** `cause` is a signal's name or an NTSTATUS. */
  | { kind: 'crashed'; cause: string }
  /** `cause` is the system's error code, such as EACCES. */
  | { kind: 'not-runnable'; cause: string }
  | { kind: 'not-found' | 'missing-library' | 'timed-out' | 'aborted' };

export interface ToolRun {
  ending: Ending;
  /** Both streams, since versions of dfu-programmer differ in which they use. */
  output: string;
}

export interface RunOptions {
  /** Written to standard input. */
  input?: string;
  signal?: AbortSignal;
}

export type RunTool = (args: string[], options?: RunOptions) => Promise<ToolRun>;

type Failure = Pick<ExecFileException, 'code' | 'signal' | 'killed'>;

export function endingOf(failure: Failure | null, output: string): Ending {
  if (!failure) return { kind: 'exited', status: 0 };
  const { code, signal, killed } = failure;
  if (code === 'ENOENT') return { kind: 'not-found' };
  if (code === 'ABORT_ERR') return { kind: 'aborted' };
  if (typeof code === 'string') return { kind: 'not-runnable', cause: code };
  if (code === STATUS_DLL_NOT_FOUND || MISSING_LIBRARY.test(output)) {
    return { kind: 'missing-library' };
  }
  if (killed) return { kind: 'timed-out' };
  if (typeof code !== 'number') return { kind: 'crashed', cause: String(signal) };
  if (code >= FIRST_NTSTATUS_ERROR) return { kind: 'crashed', cause: `0x${code.toString(16)}` };
  return { kind: 'exited', status: code };
}

export const succeeded = ({ ending }: ToolRun): boolean =>
  ending.kind === 'exited' && ending.status === 0;

export const runDfuProgrammer: RunTool = (args, { input, signal } = {}) =>
  new Promise((resolve) => {
    const env =
      process.platform === 'darwin'
        ? { ...process.env, PATH: [process.env.PATH ?? '/usr/bin', ...MACOS_FOLDERS].join(':') }
        : process.env;
    const options = { env, signal, timeout: TIME_LIMIT_MS, windowsHide: true };
    const child = execFile('dfu-programmer', args, options, (error, stdout, stderr) => {
      const output = stdout + stderr;
      resolve({ ending: endingOf(error, output), output });
    });
    // A run that fails early leaves its input unread, and its ending says why.
    child.stdin?.on('error', () => {}).end(input);
  });

/** What flashing uses of the computer. Tests replace it to play another system. */
export interface FlashSystem {
  run: RunTool;
  platform: NodeJS.Platform;
}

export const THIS_SYSTEM: FlashSystem = { run: runDfuProgrammer, platform: process.platform };
