import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { PRESETS } from '../../../common/rules';
import { bundle, type Bundle } from '../../testing/bundle';
import { valueOf } from '../../testing/value-of';
import type { Opponent } from '../opponent';
import { playGame } from '../testing/games';
import { inlineOpponent } from '../testing/inline-opponent';
import { IDLE_MS } from '../../workers/worker-lane';
import { createWorkerOpponent } from './worker-opponent';

let built: Bundle;
beforeAll(async () => {
  built = await bundle('main/opponent/worker/main.ts');
});
afterAll(() => built.remove());

const scripted = (onTask: string) => () =>
  new Worker(`require('node:worker_threads').parentPort.on('message', () => { ${onTask} })`, {
    eval: true,
  });
const real = () => new Worker(built.path);
const endless = scripted('for (;;);');
const throwing = scripted('throw new Error("out of cheese");');
const exiting = scripted('process.exit(3);');

let opponent: Opponent;
let workers: Worker[];

/** Its workers are of these kinds in turn, and real ones after that. */
function start(...kinds: (() => Worker)[]): void {
  workers = [];
  opponent = createWorkerOpponent(() => {
    workers.push((kinds.shift() ?? real)());
    return workers.at(-1)!;
  });
}

afterEach(async () => {
  vi.useRealTimers();
  await opponent.close();
});

const rules = PRESETS.funkit;
const position = { rules, shots: playGame(rules, 'captain', 1).slice(0, 3) };
const never = new AbortController().signal;
const move = (signal = never) => opponent.chooseVolley(position, 'admiral', 1, signal);
const hasStopped = (worker: Worker): boolean => worker.threadId === -1;

test('gives the same answers as the code on this thread', async () => {
  start();
  const askAll = async (asked: Opponent) => {
    const progress: unknown[] = [];
    const ratings: unknown[] = [];
    const fleet = valueOf(await asked.hideFleet(rules, 'admiral', 1, never));
    const verdicts = await Promise.all([
      asked.chooseVolley(position, 'admiral', 1, never),
      asked.chooseVolley(position, 'cadet', 2, never),
      asked.chooseVolley({ ...position, count: 3 }, 'fleet-admiral', 3, never, {
        fleets: [fleet],
        openings: [],
      }),
      asked.advise(position, 1, never),
      asked.review(position, (shot) => progress.push(shot), never),
      asked.rateLayout({ rules, fleet }, (rating) => ratings.push(rating), never),
    ]);
    return {
      fleet,
      progress,
      ratings,
      values: verdicts.map((verdict) => valueOf<unknown>(verdict)),
    };
  };
  expect(await askAll(opponent)).toEqual(await askAll(inlineOpponent));
});

test('starts a thread only when asked, keeps it, and stops it when idle', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  start();
  expect(workers).toHaveLength(0);
  await move();
  vi.advanceTimersByTime(IDLE_MS - 1);
  await move();
  expect(workers).toHaveLength(1);
  vi.advanceTimersByTime(IDLE_MS);
  await once(workers[0]!, 'exit');
  expect((await move()).ok).toBe(true);
  expect(workers).toHaveLength(2);
});

test('aborting ends the search, and the task behind it is still done', async () => {
  start(endless);
  const leaving = new AbortController();
  const [first, second] = [move(leaving.signal), move()];
  await once(workers[0]!, 'online');
  const exit = once(workers[0]!, 'exit');
  leaving.abort();
  await expect(first).rejects.toMatchObject({ name: 'AbortError' });
  await exit;
  expect((await second).ok).toBe(true);
});

test('aborting a waiting task leaves the running one alone', async () => {
  start();
  const leaving = new AbortController();
  const [first, second] = [move(), move(leaving.signal)];
  leaving.abort();
  await expect(second).rejects.toMatchObject({ name: 'AbortError' });
  expect((await first).ok).toBe(true);
  expect(workers).toHaveLength(1);
});

test('a task that is already aborted starts nothing', async () => {
  start();
  await expect(move(AbortSignal.abort())).rejects.toMatchObject({ name: 'AbortError' });
  expect(workers).toHaveLength(0);
});

test('the coach never delays a move, and closing stops everything', async () => {
  start(endless, endless, endless);
  const coaching = Promise.allSettled([
    opponent.review(position, () => undefined, never),
    opponent.rateLayout({ rules, fleet: [] }, () => undefined, never),
    opponent.advise(position, 1, never),
  ]);
  expect((await move()).ok).toBe(true);
  await opponent.close();
  expect((await coaching).map(({ status }) => status)).toEqual(Array(3).fill('rejected'));
  expect(workers.every(hasStopped)).toBe(true);
  await expect(move()).rejects.toThrow('closed');
});

test.each([
  ['throws', throwing],
  ['exits', exiting],
])('a thread that %s is replaced, and its task tried again', async (_, faulty) => {
  start(faulty);
  expect(await move()).toEqual(await inlineOpponent.chooseVolley(position, 'admiral', 1, never));
  expect(workers).toHaveLength(2);
});

test('a second crash is a refusal that names the cause, and later tasks still run', async () => {
  start(exiting, throwing);
  const [first, second] = await Promise.all([move(), move()]);
  expect(first).toMatchObject({
    error: { code: 'worker-crashed', message: expect.stringContaining('out of cheese') },
  });
  expect(second.ok).toBe(true);
});
