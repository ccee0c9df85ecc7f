import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Program } from '../../emulator/program/program';

export async function recogniseInWorker(workerPath: string, program: Program): Promise<boolean> {
  const worker = new Worker(workerPath, { workerData: { ...program, symbols: null } });
  worker.unref();
  const [verdict] = (await once(worker, 'message')) as [boolean];
  return verdict;
}
