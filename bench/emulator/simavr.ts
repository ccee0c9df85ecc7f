import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TICKS_PER_MS } from '../../main/emulator/chip/clock';
import { appFolder } from '../../main/hosts/paths';

/** Emulated time over CPU time, in each of several runs of one kit under simavr. */
export function simavrSpeeds(image: Uint8Array, ms: number, runs: number): number[] {
  const folder = mkdtempSync(join(tmpdir(), 'funkit-simavr-'));
  const [harness, flash] = [join(folder, 'simavr-speed'), join(folder, 'flash.bin')];
  try {
    const source = join(appFolder(), 'bench', 'emulator', 'simavr-speed.c');
    execFileSync('cc', ['-O2', source, '-lsimavr', '-o', harness]);
    writeFileSync(flash, image);
    return Array.from({ length: runs }, () => {
      const output = execFileSync(harness, [flash, `${ms * TICKS_PER_MS}`], { encoding: 'utf8' });
      return ms / Number(output.trim().split('\n').at(-1));
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
