import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BenchSlot } from '../../../common/kits';
import { appFolder } from '../../hosts/paths';
import { valueOf } from '../../testing/value-of';
import { Bench } from '../bench';
import type { Board } from '../board/board';
import { TICKS_PER_MS } from '../chip/clock';
import { parseHex } from '../hex';

// Not __dirname, because the benchmark runs this from a bundle.
const FOLDER = join(appFolder(), 'main', 'emulator', 'testing');
const GPIOR1 = 0x4a;
const GPIOR2 = 0x4b;

export const programSource = (name: string): string => readFileSync(join(FOLDER, name), 'utf8');

/** Builds C with avr-gcc, after prelude.h, and returns the .hex file. */
export function compileToHex(source: string): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'funkit-program-'));
  const [elf, hex] = [join(folder, 'program.elf'), join(folder, 'program.hex')];
  const flags = ['-mmcu=atmega32u2', '-std=gnu99', '-Os', '-Wall', '-Werror'];
  try {
    const prelude = ['-include', join(FOLDER, 'prelude.h')];
    execFileSync('avr-gcc', [...flags, ...prelude, '-xc', '-', '-o', elf], { input: source });
    execFileSync('avr-objcopy', ['-O', 'ihex', elf, hex]);
    return readFileSync(hex);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const compile = (source: string): Uint8Array => valueOf(parseHex(compileToHex(source)));

/** A program that goes to 8 MHz, runs some statements, then spins. */
export const program = (statements: string, declarations = ''): Uint8Array =>
  compile(`${declarations}\nint main(void) { full_speed(); ${statements}\nfor (;;); }`);

export interface Probe {
  bench: Bench;
  board: Board;
  /** What the program has passed to `report`, and when, in milliseconds. */
  reports: number[];
  times: number[];
}

export function boot(image: Uint8Array, bench = new Bench(), slot: BenchSlot = 'A'): Probe {
  const probe: Probe = { bench, board: bench.load(slot, image), reports: [], times: [] };
  const { core } = probe.board.chip;
  core.onWrite(GPIOR1, (low) => {
    probe.reports.push((core.data[GPIOR2]! << 8) | low);
    probe.times.push(core.clock.now / TICKS_PER_MS);
  });
  return probe;
}

export function runFor(ms: number, statements: string, declarations = ''): Probe {
  const probe = boot(program(statements, declarations));
  probe.bench.run(ms);
  return probe;
}

export const gaps = (times: number[]): number[] =>
  times.slice(1).map((time, index) => time - times[index]!);
