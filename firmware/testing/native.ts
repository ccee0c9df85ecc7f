import { execFileSync, spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { resolve } from 'node:path';

const FIRMWARE = resolve('firmware');

export function make(...args: string[]): string {
  return execFileSync('make', ['--silent', ...args], {
    cwd: FIRMWARE,
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

export function runBuilt(program: string, ...args: string[]): SpawnSyncReturns<string> {
  return spawnSync(resolve(FIRMWARE, 'build', program), args, { cwd: FIRMWARE, encoding: 'utf8' });
}
