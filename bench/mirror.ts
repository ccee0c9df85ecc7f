// Splices and mirrors every .hex file in a folder. See docs/internals/benchmarks.md.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { spliceProgram } from '../main/app/splicing/splice-program';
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

const isWithinBudget = ({ windows }: Measured): boolean =>
  !windows.some(({ approximate }) => approximate);

function printAtLeast(label: string, share: number, target: number): void {
  printFigure(label, percent(share), `at least ${100 * target}%`, share >= target);
}

function printLoad(label: string, loads: number[]): void {
  const [middle, most] = [median(loads), Math.max(...loads)];
  printFigure(`${label}, median`, percent(middle), 'at most 3%', middle <= 0.03);
  printFigure('  at most', percent(most), 'at most 10%', most <= 0.1);
  printFigure('  programs over 10%', `${loads.filter((load) => load > 0.1).length}`);
}

function printMirroring(programs: Measured[]): void {
  const exact = programs.filter(isWithinBudget);
  const exactShares = exact.map((program) => rightShare([program]));
  printFigure('Within the budget', `${exact.length}`);
  printFigure('  right windows', percent(rightShare(exact)));
  printAtLeast('  in the worst of them', Math.min(...exactShares), 0.99);
  printFigure('  programs under 99%', `${exactShares.filter((share) => share < 0.99).length}`);
  printAtLeast('Right windows, over all', rightShare(programs), 0.95);

  printLoad(
    'Processor in interrupts',
    programs.map(({ interrupts }) => interrupts),
  );
  printLoad(
    'In interrupts and stubs',
    programs.map(({ interrupts, stubs }) => interrupts + stubs),
  );

  const latencies = programs.flatMap(({ latenciesMs }) => latenciesMs);
  const latency = quantile(latencies, 0.99);
  printFigure("From an LED to the app's frame, median", `${median(latencies)} ms`);
  printFigure('  99%', `${latency} ms`, 'within 50 ms', latency <= 50);
}

function printSize(): void {
  const [flash, ram] = [AGENT.length - 2 * AGENT_START, measureAgentRam()];
  printFigure('Agent, flash', `${flash} B`, 'at most 2,560 B', flash <= 2560);
  printFigure('Agent, RAM with its stack', `${ram} B`, 'at most 48 B', ram <= 48);
}

export function benchMirror({ programs: folder }: { programs?: string }): void {
  if (!folder) return console.log('Mirror: skipped. Name a folder of .hex files with --programs.');
  console.log('Mirror: right windows, processor in interrupts and in stubs, splicing time');

  const files = readdirSync(folder).filter((name) => name.endsWith('.hex'));
  const programs: Measured[] = [];
  const splicingSeconds: number[] = [];
  let fitting = 0;
  for (const file of files) {
    const plain = valueOf(readProgram(readFileSync(join(folder, file))));
    const before = cpuMs();
    const spliced = spliceProgram(plain, AGENT, file);
    const seconds = (cpuMs() - before) / 1000;
    splicingSeconds.push(seconds);
    if (spliced.ok || !spliced.error.code.endsWith('-short')) fitting++;
    if (!spliced.ok) {
      console.log(`  ${file.padEnd(28)}${spliced.error.code}`);
      continue;
    }
    const measured = measure(spliced.value.image, plain.image.length, SECONDS_EACH);
    programs.push(measured);
    const shares = [rightShare([measured]), measured.interrupts, measured.stubs].map(percent);
    const columns = [...shares, `${seconds.toFixed(1)} s`].map((text) => text.padStart(8));
    const note = isWithinBudget(measured) ? '' : '  approximate';
    console.log(`  ${file.padEnd(28)}${columns.join('')}${note}`);
  }

  console.log(`${files.length} programs, of which ${fitting} fit`);
  printAtLeast('Spliced, of those that fit', programs.length / fitting, 0.95);
  printMirroring(programs);
  printSize();
  const slowest = Math.max(...splicingSeconds);
  printFigure('Splicing with its check, median', `${median(splicingSeconds).toFixed(1)} s`);
  printFigure('  slowest', `${slowest.toFixed(1)} s`, 'under 3 s', slowest < 3);
}
