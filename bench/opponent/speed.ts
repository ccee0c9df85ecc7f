import { Worker } from 'node:worker_threads';
import { GAMES_REMEMBERED, habitsFrom, type Habits } from '../../common/habits';
import { LEVEL_NAMES, type Level } from '../../common/players';
import { fleetCellCount, PRESETS, SALVO, type Rules } from '../../common/rules';
import { countHits, type Shot } from '../../common/shots';
import { answerShot } from '../../main/engine/game';
import { deriveSeed } from '../../main/engine/random';
import { hideFleet } from '../../main/opponent/hiding/hide-fleet';
import type { Opponent } from '../../main/opponent/opponent';
import { createWorkerOpponent } from '../../main/opponent/worker/worker-opponent';
import { bundle } from '../../main/testing/bundle';
import { valueOf } from '../../main/testing/value-of';
import { quantile } from '../report';
import { ANNOUNCED, LARGEST, SILENT } from '../../main/opponent/testing/rule-sets';
import { BENCH_SEED } from './games';
import { printHeading, printRow } from './table';

/** With the number of games in a short run. */
const CASES: [string, Rules, number][] = [
  ['Classic, announced', ANNOUNCED, 20],
  ['Classic, hit or miss only', SILENT, 20],
  ['Funkit', PRESETS.funkit, 50],
  ['Salvo', SALVO, 20],
  ['15 × 15, 12 ships, announced', LARGEST, 3],
  ['15 × 15, 12 ships, hit or miss', { ...LARGEST, announceSunk: false }, 2],
  ['15 × 15, 12 ships, no touching', { ...LARGEST, shipsMayTouch: false }, 3],
  ['15 × 15, 12 ships, Salvo', { ...LARGEST, salvo: true }, 6],
];
const TIMED_LEVELS: Level[] = ['admiral', 'fleet-admiral'];
const LONG_FACTOR = 2;
const COLUMN_WIDTH = 10;

interface Timings {
  /** For each move, in ms from asking to answer. */
  waits: number[];
  /** The same in processor time, over all threads, which a busy machine distorts far less. */
  efforts: number[];
  /** The most bytes that the process held. */
  peak: number;
}

const percentiles = (times: number[], shares: number[]): string[] =>
  shares.map((share) => quantile(times, share).toFixed(1));

/** As much as the Fleet Admiral ever has to think about. */
function fullMemory(rules: Rules, seed: number): Habits {
  const games = Array.from({ length: GAMES_REMEMBERED }, (_, game) => ({
    fleet: valueOf(hideFleet(rules, 'captain', deriveSeed(seed, 0, game))),
    shots: [],
  }));
  return habitsFrom(rules, games);
}

async function timeMoves(
  opponent: Opponent,
  level: Level,
  rules: Rules,
  games: number,
): Promise<Timings> {
  const { signal } = new AbortController();
  const count = rules.salvo ? rules.shipLengths.length : 1;
  const waits: number[] = [];
  const efforts: number[] = [];
  let peak = 0;
  for (let game = 0; game < games; game++) {
    const seed = deriveSeed(BENCH_SEED, game);
    const habits = level === 'fleet-admiral' ? fullMemory(rules, seed) : undefined;
    // As in the app, the thread hides a fleet and then warms up while the player has their turn.
    await opponent.hideFleet(rules, level, seed, signal, habits);
    await opponent.chooseVolley({ rules, shots: [], count }, level, seed, signal, habits);
    const fleet = valueOf(hideFleet(rules, 'captain', seed));
    const shots: Shot[] = [];
    while (countHits(shots) < fleetCellCount(rules)) {
      const start = performance.now();
      const usage = process.cpuUsage();
      const moveSeed = deriveSeed(seed, shots.length);
      const cells = valueOf(
        await opponent.chooseVolley({ rules, shots, count }, level, moveSeed, signal, habits),
      );
      waits.push(performance.now() - start);
      const { user, system } = process.cpuUsage(usage);
      efforts.push((user + system) / 1000);
      peak = Math.max(peak, process.memoryUsage.rss());
      for (const cell of cells) shots.push({ cell, ...answerShot(rules, fleet, shots, cell) });
    }
  }
  return { waits, efforts, peak };
}

export async function benchSpeed(long: boolean): Promise<void> {
  const built = await bundle('main/opponent/worker/main.ts');
  try {
    const before = process.memoryUsage.rss();
    for (const level of TIMED_LEVELS) {
      printHeading(
        `The ${LEVEL_NAMES[level]}'s moves in a fresh worker, in ms, and the most that the process has grown`,
        ['moves', 'median', '99%', 'longest', 'CPU 99%', 'CPU most', 'MB'],
        COLUMN_WIDTH,
      );
      for (const [label, rules, games] of CASES) {
        const opponent = createWorkerOpponent(() => new Worker(built.path));
        const { waits, efforts, peak } = await timeMoves(
          opponent,
          level,
          rules,
          long ? LONG_FACTOR * games : games,
        );
        await opponent.close();
        const cells = [
          String(waits.length),
          ...percentiles(waits, [0.5, 0.99, 1]),
          ...percentiles(efforts, [0.99, 1]),
          ((peak - before) / 2 ** 20).toFixed(0),
        ];
        printRow(label, cells, COLUMN_WIDTH);
      }
    }
  } finally {
    built.remove();
  }
}
