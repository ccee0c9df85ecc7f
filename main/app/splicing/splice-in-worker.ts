import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { refuse, type Refusal, type Result } from '../../../common/result';
import type { Program } from '../../emulator/program/program';
import type { SpliceProblem } from '../../funkit/splice/problems';
import { describeSpliceProblem } from './messages';
import type { Spliced } from './spliced';

export interface SpliceJob {
  program: Program;
  fileName: string;
  agentPath: string;
}

/** The check runs two emulators for seconds, which would freeze every mirror on the main thread. */
export async function spliceInWorker(
  workerPath: string,
  job: SpliceJob,
): Promise<Result<Spliced, Refusal>> {
  const worker = new Worker(workerPath, { workerData: job });
  try {
    const [result] = (await once(worker, 'message')) as [Result<Spliced, SpliceProblem>];
    if (result.ok) return result;
    const message = describeSpliceProblem(result.error, job.program.symbols);
    return refuse({ code: result.error.code, message });
  } catch (error) {
    return refuse({
      code: 'splicer-failed',
      message: `The check failed to run (${String(error)}).`,
    });
  }
}
