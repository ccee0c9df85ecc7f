import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { BENCH_SLOTS, KIT_KEYS } from '../../common/kits';
import { Bench } from '../../main/emulator/bench';
import { HISTORY_MS } from '../../main/emulator/history/history';
import { pick, seededRandom } from '../../main/engine/random';
import { median } from '../report';
import { cpuMs } from './live';

const SEEKS = 200;
const ROUNDS = 41;
const ROUND_MS = 1000;

export interface HistoryFigures {
  megabytes: number;
  /** By CPU time. */
  seekMs: number[];
  /** The share of the speed that keeping the history takes. */
  cost: number;
}

function bytesInUse(): number {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function timed(work: () => void): number {
  const before = cpuMs();
  work();
  return cpuMs() - before;
}

/** Two kits with their ports open. `play` presses a key and asks for a report four times a second. */
function playedBench(
  image: Uint8Array,
  history: boolean,
): { bench: Bench; play(ms: number): void } {
  const bench = new Bench({ history });
  const random = seededRandom(1);
  const hosts = BENCH_SLOTS.map((slot) => bench.load(slot, image).usb);
  for (const host of hosts) host.open();
  const play = (ms: number): void => {
    for (const end = bench.nowMs + ms; bench.nowMs < end;) {
      for (const host of hosts) if (host.port) host.write(Buffer.from('sync\n'));
      bench.press(pick(random, BENCH_SLOTS), pick(random, KIT_KEYS));
      bench.run(130);
      for (const host of hosts) host.read();
      bench.takeInfrared();
    }
  };
  return { bench, play };
}

/** Fills the whole history, then seeks to random moments of it. */
export function measureHistory(image: Uint8Array): HistoryFigures {
  const [plain, kept] = [playedBench(image, false), playedBench(image, true)];
  const before = bytesInUse();
  // The two take turns at the same stretch of the same run, so that other load falls on both.
  const speedRatios = Array.from(
    { length: ROUNDS },
    () => timed(() => plain.play(ROUND_MS)) / timed(() => kept.play(ROUND_MS)),
  );
  const { bench } = kept;
  kept.play(HISTORY_MS - bench.nowMs);
  const megabytes = (bytesInUse() - before) / 1e6;

  const random = seededRandom(2);
  const seekMs = Array.from({ length: SEEKS }, () =>
    timed(() => bench.seek(random() * HISTORY_MS)),
  );
  return { megabytes, seekMs, cost: 1 - median(speedRatios) };
}
