import { join } from 'node:path';
import type { Log } from '../app/handlers';
import { dataFolder } from './paths';

export const logFile = join(dataFolder(), 'logs', 'battleships.log');

let logger: Promise<Log> | undefined;

/** Loaded on first use, since it brings much of Node with it and would slow every launch. */
async function openLogger(): Promise<Log> {
  const { default: library } = await import('electron-log/node');
  library.transports.file.resolvePathFn = () => logFile;
  library.transports.console.level = 'error';
  return library;
}

const write =
  (level: keyof Log) =>
  (...details: unknown[]): void =>
    void (logger ??= openLogger()).then((opened) => opened[level](...details));

export const log: Log = { info: write('info'), error: write('error') };
