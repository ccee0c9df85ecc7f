import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GPIOR0, GPIOR1 } from '../../../common/atmega32u2';
import type { BenchSlot } from '../../../common/kits';
import { appFolder } from '../../hosts/paths';
import { valueOf } from '../../testing/value-of';
import { Bench } from '../bench';
import type { EmulatedKit } from '../kit/emulated-kit';
import { PERFECT_CRYSTAL, TICKS_PER_MS } from '../chip/clock';
import { parseHex } from '../hex';
import type { Program } from '../program/program';
import { readProgram } from '../program/read-program';

// Not __dirname, because the benchmark runs this from a bundle.
const FOLDER = join(appFolder(), 'main', 'emulator', 'testing');

export const programSource = (name: string): string => readFileSync(join(FOLDER, name), 'utf8');

export interface Build {
  elf: Buffer;
  hex: Buffer;
}

/** Builds C with avr-gcc, as game.c, after prelude.h. Later flags override the usual ones. */
export function build(source: string, flags: string[] = [], chip = 'atmega32u2'): Build {
  const cwd = mkdtempSync(join(tmpdir(), 'funkit-program-'));
  const usual = [`-mmcu=${chip}`, '-std=gnu99', '-Os', '-Wall', '-Werror'];
  try {
    writeFileSync(join(cwd, 'game.c'), source);
    const prelude = chip === 'atmega32u2' ? ['-include', join(FOLDER, 'prelude.h')] : [];
    execFileSync('avr-gcc', [...usual, ...flags, ...prelude, 'game.c', '-o', 'game.out'], { cwd });
    execFileSync('avr-objcopy', ['-O', 'ihex', 'game.out', 'game.hex'], { cwd });
    return { elf: readFileSync(join(cwd, 'game.out')), hex: readFileSync(join(cwd, 'game.hex')) };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export const compileToHex = (source: string): Buffer => build(source).hex;

/** With symbols and source lines, as the course's Makefile builds. */
export const compileWithSymbols = (source: string, flags = ['-g']): Program =>
  valueOf(readProgram(build(source, flags).elf));

export const compile = (source: string): Uint8Array => valueOf(parseHex(compileToHex(source)));

/** A program that goes to 8 MHz, runs some statements, then spins. */
export const program = (statements: string, declarations = ''): Uint8Array =>
  compile(`${declarations}\nint main(void) { full_speed(); ${statements}\nfor (;;); }`);

export interface Probe {
  bench: Bench;
  kit: EmulatedKit;
  /** What the program has passed to `report`, and when, in milliseconds. */
  reports: number[];
  times: number[];
}

/** Fills with what the program passes to `report` from now on. */
export function reportsOf({ chip: { core } }: EmulatedKit): number[] {
  const reports: number[] = [];
  core.onWrite(GPIOR1, (low) => reports.push((core.data[GPIOR0]! << 8) | low));
  return reports;
}

export function boot(
  image: Program | Uint8Array,
  bench = new Bench(),
  slot: BenchSlot = 'A',
): Probe {
  const kit = bench.load(slot, image);
  const probe: Probe = { bench, kit, reports: reportsOf(kit), times: [] };
  const { core } = kit.chip;
  core.tapWrite(GPIOR1, () => probe.times.push(core.clock.now / TICKS_PER_MS));
  return probe;
}

/** Starts both kits on the same cycle, for a test that times one against the other. */
export function keepInStep(bench: Bench): void {
  for (const { chip } of bench.kits.values()) chip.core.clock.crystal = PERFECT_CRYSTAL;
}

export function runFor(ms: number, statements: string, declarations = ''): Probe {
  const probe = boot(program(statements, declarations));
  probe.bench.run(ms);
  return probe;
}

export const gaps = (times: number[]): number[] =>
  times.slice(1).map((time, index) => time - times[index]!);
