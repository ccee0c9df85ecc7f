// Plays every ELF program in a folder, and lists those that raise a notice.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeStack, type KitNotice } from '../common/debugging';
import { BENCH_SLOTS, KIT_KEYS } from '../common/kits';
import { Bench } from '../main/emulator/bench';
import type { Program } from '../main/emulator/program/program';
import { readProgram } from '../main/emulator/program/read-program';
import { pick, seededRandom } from '../main/engine/random';
import { valueOf } from '../main/testing/value-of';
import { printFigure } from './report';

const PLAYED_MS = 10_000;
/** Two real kits never start in step. */
const HEAD_START_MS = 7.3;

/** Kit B has no symbols, as with a .hex file. */
function noticesOf(program: Program): KitNotice[] {
  const bench = new Bench();
  const random = seededRandom(1);
  bench.load('A', program);
  bench.run(HEAD_START_MS);
  bench.load('B', program.image);
  while (bench.nowMs < PLAYED_MS) bench.press(pick(random, BENCH_SLOTS), pick(random, KIT_KEYS));
  return [...bench.kits.values()].flatMap(({ diagnostics }) => diagnostics.notices);
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Usage: node scripts/run-ts.mjs bench/false-alarms.ts FOLDER');

const names = readdirSync(folder).filter((name) => /\.(elf|out)$/.test(name));
let quiet = 0;
for (const name of names) {
  const notices = noticesOf(valueOf(readProgram(readFileSync(join(folder, name)))));
  if (notices.length === 0) quiet++;
  for (const { message, stack } of notices) {
    console.log([`${name}: ${message}`, ...describeStack(stack)].join('\n   '));
  }
}
printFigure('Programs that raise no notice', `${quiet} of ${names.length}`);
