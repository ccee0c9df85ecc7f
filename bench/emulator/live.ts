import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { LedFrame } from '../../common/kits';
import { WorkerBench } from '../../main/emulator/worker-bench';
import { seededRandom } from '../../main/engine/random';
import { bundle } from '../../main/testing/bundle';

const PRESSES = 200;
const CPU_SAMPLE_MS = 2000;
/** The western cell of the first ship, in the bottom row and in the row above. */
const [LOW_LED, HIGH_LED] = [30, 25];

export interface LiveFigures {
  keyToFrameMs: number[];
  /** Shares of one core. */
  runningCpu: number;
  pausedCpu: number;
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function cpuShare(): Promise<number> {
  const before = cpuMs();
  await sleep(CPU_SAMPLE_MS);
  return (cpuMs() - before) / CPU_SAMPLE_MS;
}

/** Two kits of our firmware in the real worker, while the first ship is moved up and down. */
export async function measureLive(firmware: Uint8Array): Promise<LiveFigures> {
  const script = await bundle('main/emulator/worker.ts');
  let onFrame: (frame: LedFrame) => void = () => {};
  const bench = new WorkerBench(
    () => new Worker(script.path),
    ({ kits }) => kits.A?.frame && onFrame(kits.A.frame),
  );
  try {
    const program = { image: firmware, symbols: null };
    bench.load({ A: program, B: program });
    await sleep(1000);
    const random = seededRandom(1);
    const keyToFrameMs: number[] = [];
    for (let press = 0; press < PRESSES; press++) {
      const [key, from, to] =
        press % 2
          ? (['south', HIGH_LED, LOW_LED] as const)
          : (['north', LOW_LED, HIGH_LED] as const);
      const start = performance.now();
      void bench.call('setControl', 'A', key, true);
      void bench.call('setControl', 'A', key, false);
      // The move counts as shown once the new cell outshines the old one.
      await new Promise<void>((resolve) => {
        onFrame = ({ duty }) => (duty[to] ?? 0) > (duty[from] ?? 0) && resolve();
      });
      keyToFrameMs.push(performance.now() - start);
      await sleep(70 + 20 * random());
    }
    const runningCpu = await cpuShare();
    bench.configure({ paused: true });
    await sleep(100);
    return { keyToFrameMs, runningCpu, pausedCpu: await cpuShare() };
  } finally {
    await bench.close();
    script.remove();
  }
}
