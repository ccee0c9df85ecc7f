import { randomInt } from 'node:crypto';
import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { LiveBench } from './live/live-bench';
import type { BenchCommands, BenchListener } from './live/protocol';

const TICK_MS = 4;
const LONGEST_TURN_MS = 16;
/** After a longer stall the kits lose time, rather than race to make it up. */
const MAX_CATCH_UP_MS = 100;
/** While the main thread is this far behind, news waits here, where it is merged and bounded. */
const MAX_UNHEARD_NEWS = 8;

const port = parentPort;
if (!port) throw new Error('The emulator worker must be started as a worker thread');

const bench = new LiveBench(randomInt(2 ** 32), wake);
const app = createBirpc<BenchListener, BenchCommands>(bench, {
  post: (message) => port.postMessage(message),
  on: (receive) => void port.on('message', receive),
  bind: 'functions',
  timeout: -1,
  // A command that throws has left the bench in doubt, so the worker ends and is started again.
  onFunctionError(error) {
    throw error;
  },
});

let timer: NodeJS.Timeout | undefined;
let lastTick = 0;
/** Emulated time that is due, and has not been run yet. */
let owedMs = 0;
let unheardNews = 0;

function publish(): void {
  const news = unheardNews < MAX_UNHEARD_NEWS && bench.takeNews();
  if (!news) return;
  unheardNews++;
  void app.hear(news).finally(() => unheardNews--);
}

function tick(): void {
  const [now, pace] = [performance.now(), bench.pace];
  owedMs =
    pace === Infinity ? Infinity : Math.min(owedMs + (now - lastTick) * pace, MAX_CATCH_UP_MS);
  lastTick = now;
  // However much is owed, commands and news get a turn as often as a screen is drawn.
  while (owedMs >= 1 && bench.pace === pace && performance.now() < now + LONGEST_TURN_MS) {
    bench.advance(1);
    owedMs--;
  }
  publish();
  keepTime();
}

/** Paused kits cost nothing: there is no timer, and news goes out only after a command. */
function keepTime(): void {
  if (bench.pace === 0) {
    clearInterval(timer);
    timer = undefined;
    publish();
  } else if (!timer) {
    [lastTick, owedMs] = [performance.now(), 0];
    timer = setInterval(tick, TICK_MS);
  }
}

function wake(): void {
  setImmediate(keepTime);
}

port.on('message', wake);
