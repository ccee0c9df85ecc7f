// Splices and mirrors every .hex file in a folder.
//
// Each runs for 10 s on the emulator while random keys are pressed over USB. A window of 100 ms is
// right if every LED is in the same class (bright, dim or dark) in the mirror as at the pins.
// The mirror's constants are chosen on the first, third, fifth... program by name, so the others
// are also reported apart.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeSpliceProblem } from '../main/app/splicing/messages';
import { spliceProgram } from '../main/app/splicing/splice-program';
import { isUnbounded } from '../main/app/splicing/spliced';
import { measureAgentRam } from '../main/app/splicing/testing/agent-ram';
import { AGENT, isRight } from '../main/app/splicing/testing/spliced-kit';
import { readProgram } from '../main/emulator/program/read-program';
import { AGENT_START } from '../main/funkit/splice/agent';
import { valueOf } from '../main/testing/value-of';
import { cpuMs } from './emulator/live';
import { measure, type Measured } from './mirror/measure';
import { median, printFigure, quantile } from './report';

const SECONDS_EACH = 10;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function rightShare(programs: Measured[]): number {
  const windows = programs.flatMap((program) => program.windows);
  return windows.filter(isRight).length / windows.length;
}

const isUnmarked = ({ windows }: Measured): boolean =>
  !windows.some(({ approximate }) => approximate);

function printAtLeast(label: string, share: number, target: number): void {
  printFigure(label, percent(share), `at least ${100 * target}%`, share >= target);
}

function printAccuracy(title: string, programs: Measured[]): void {
  const unmarked = programs.filter(isUnmarked).map((program) => rightShare([program]));
  printAtLeast(`Right windows, ${title}`, rightShare(programs), 0.99);
  printAtLeast(`  worst of ${unmarked.length} not marked approximate`, Math.min(...unmarked), 0.99);
}

function printLoad(label: string, loads: number[], limit: number): void {
  const most = Math.max(...loads);
  printFigure(`${label}, median`, percent(median(loads)));
  printFigure('  at most', percent(most), `at most ${100 * limit}%`, most <= limit);
}

function printCosts(programs: Measured[]): void {
  const inInterrupts = programs.map(({ interrupts }) => interrupts);
  const withStubs = programs.map(({ interrupts, stubs }) => interrupts + stubs);
  printLoad('Processor in interrupts', inInterrupts, 0.1);
  printLoad('In interrupts and stubs', withStubs, 0.25);

  const latencies = programs.flatMap(({ latenciesMs }) => latenciesMs);
  const latency = quantile(latencies, 0.99);
  printFigure("From an LED to the app's frame, median", `${median(latencies)} ms`);
  printFigure('  99%', `${latency} ms`, 'within 50 ms', latency <= 50);

  const [flash, ram] = [AGENT.length - 2 * AGENT_START, measureAgentRam()];
  printFigure('Agent, flash', `${flash} B`, 'at most 2,560 B', flash <= 2560);
  printFigure('Agent, RAM with its stack', `${ram} B`, 'at most 48 B', ram <= 48);
}

export function benchMirror({ programs: folder }: { programs?: string }): void {
  if (!folder) return console.log('Mirror: skipped. Name a folder of .hex files with --programs.');
  console.log('Mirror: right windows, processor in interrupts and in stubs, splicing time');

  const files = readdirSync(folder).filter((name) => name.endsWith('.hex'));
  const programs: Measured[] = [];
  const heldOut: Measured[] = [];
  const splicingSeconds: number[] = [];
  let unbounded = 0;
  for (const [index, file] of files.sort().entries()) {
    const plain = valueOf(readProgram(readFileSync(join(folder, file))));
    const before = cpuMs();
    const spliced = spliceProgram(plain, AGENT, file, { allowUnboundedRam: true });
    const seconds = (cpuMs() - before) / 1000;
    splicingSeconds.push(seconds);
    if (!spliced.ok) {
      console.log(`  ${file.padEnd(28)}${describeSpliceProblem(spliced.error, null)}`);
      continue;
    }
    const measured = measure(spliced.value.image, plain.image.length, SECONDS_EACH);
    programs.push(measured);
    if (index % 2 === 1) heldOut.push(measured);
    const needsAllowing = isUnbounded(spliced.value.ramLeft);
    if (needsAllowing) unbounded++;

    const shares = [rightShare([measured]), measured.interrupts, measured.stubs].map(percent);
    const columns = [...shares, `${seconds.toFixed(1)} s`].map((text) => text.padStart(8));
    const notes =
      (isUnmarked(measured) ? '' : '  approximate') + (needsAllowing ? '  unbounded' : '');
    console.log(`  ${file.padEnd(28)}${columns.join('')}${notes}`);
  }

  printFigure('Spliced', `${programs.length} of ${files.length}`);
  printFigure('  only with --allow-unbounded-ram', `${unbounded}`);
  printAccuracy('all programs', programs);
  printAccuracy('the held-out half', heldOut);
  printCosts(programs);
  const slowest = Math.max(...splicingSeconds);
  printFigure('Splicing with its check, median', `${median(splicingSeconds).toFixed(1)} s`);
  printFigure('  slowest', `${slowest.toFixed(1)} s`, 'under 3 s', slowest < 3);
}
