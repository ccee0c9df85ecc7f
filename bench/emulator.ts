import { BENCH_SLOTS } from '../common/kits';
import { Bench } from '../main/emulator/bench';
import { compile, program, programSource } from '../main/emulator/testing/programs';
import { readImage } from '../main/testing/firmware-image';
import { measureHistory } from './emulator/history';
import { cpuMs, measureLive } from './emulator/live';
import { simavrSpeeds } from './emulator/simavr';
import { stockAvr8js } from './emulator/stock-avr8js';
import { printFigure, quantile } from './report';

const RUNS = 5;
const EMULATED_MS = 3000;
/** Unmodified avr8js is slow enough to time on less. */
const STOCK_EMULATED_MS = 500;
const NEVER_IDLE = 'for (uint16_t sum = 1;; sum = 31 * sum + 7) table[sum & 63] ^= sum >> 8;';

type Run = (ms: number) => void;

/** Emulated time over CPU time: the median of several runs, after one to warm up. */
function speedOf(run: Run, ms = EMULATED_MS): number {
  run(ms);
  const speeds = Array.from({ length: RUNS }, () => {
    const before = cpuMs();
    run(ms);
    return ms / (cpuMs() - before);
  });
  return quantile(speeds, 0.5);
}

function virtualKits(image: Uint8Array, count: number): Run {
  const bench = new Bench();
  for (const slot of BENCH_SLOTS.slice(0, count)) bench.load(slot, image);
  return (ms) => bench.run(ms);
}

/** Both ports are open, and each kit is asked for a snapshot ten times a second. */
function mirroredKits(firmware: Uint8Array): Run {
  const bench = new Bench();
  const hosts = BENCH_SLOTS.map((slot) => bench.load(slot, firmware).usb);
  const ask = (command: string, ms: number): void => {
    for (const host of hosts) host.write(Buffer.from(`${command}\n`));
    bench.run(ms);
    if (hosts.some((host) => host.read().length === 0)) throw new Error(`No reply to ${command}`);
  };
  for (const host of hosts) host.open();
  ask('hello', 500);
  return (ms) => {
    for (let elapsed = 0; elapsed < ms; elapsed += 100) ask('sync', 100);
  };
}

const times = (speed: number): string => `${speed.toFixed(1)}×`;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export async function benchEmulator(): Promise<void> {
  const game = compile(programSource('busy-game.c'));
  const firmware = readImage();

  console.log(`Virtual funkit: multiples of real time, by CPU time, median of ${RUNS} runs`);
  printFigure(
    'Polling game, one kit, unmodified avr8js',
    times(speedOf(stockAvr8js(game, 1), STOCK_EMULATED_MS)),
  );
  const simavr = quantile(simavrSpeeds(game, EMULATED_MS, RUNS), 0.5);
  printFigure('Polling game, one kit, simavr', times(simavr));
  const one = speedOf(virtualKits(game, 1));
  printFigure('Polling game, one kit', times(one), 'ahead of simavr', one > simavr);

  const stock = speedOf(stockAvr8js(game, 2), STOCK_EMULATED_MS);
  printFigure('Polling game, two kits, unmodified avr8js', times(stock));
  const two = speedOf(virtualKits(game, 2));
  printFigure(
    'Polling game, two kits',
    times(two),
    '3× and 4 times avr8js',
    two >= Math.max(3, 4 * stock),
  );

  const neverIdle = program(NEVER_IDLE, 'volatile uint8_t table[64];');
  printFigure(
    'Never idle, one kit, simavr',
    times(quantile(simavrSpeeds(neverIdle, EMULATED_MS, RUNS), 0.5)),
  );
  printFigure('Never idle, one kit', times(speedOf(virtualKits(neverIdle, 1))));

  const mirrored = speedOf(mirroredKits(firmware));
  printFigure('Our firmware, two kits, USB open', times(mirrored), '5×', mirrored >= 5);

  for (const [name, image] of [
    ['the polling game', game],
    ['our firmware', firmware],
  ] as const) {
    console.log(`Ten minutes of history, for two kits of ${name}`);
    const { megabytes, seekMs, cost } = measureHistory(image);
    const slowest = Math.max(...seekMs);
    printFigure(
      `Slowest of ${seekMs.length} seeks`,
      `${slowest.toFixed(0)} ms`,
      '200 ms',
      slowest <= 200,
    );
    printFigure('Memory', `${megabytes.toFixed(0)} MB`, '100 MB', megabytes <= 100);
    printFigure('Speed given up to keep it', percent(cost), '10%', cost <= 0.1);
  }

  console.log('Two kits of our firmware in the worker, in real time');
  const { keyToFrameMs, runningCpu, pausedCpu } = await measureLive(firmware);
  const [median, worst] = [quantile(keyToFrameMs, 0.5), quantile(keyToFrameMs, 0.99)];
  printFigure(`Key to frame, median of ${keyToFrameMs.length}`, `${median.toFixed(0)} ms`);
  printFigure('Key to frame, 99th percentile', `${worst.toFixed(0)} ms`, '50 ms', worst <= 50);
  printFigure('Share of a core, running', percent(runningCpu));
  printFigure('Share of a core, paused', percent(pausedCpu));
}
