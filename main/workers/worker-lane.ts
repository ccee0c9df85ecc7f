import type { Worker } from 'node:worker_threads';
import { refuse, type Refusal } from '../../common/result';
import type { OnProgress, TaskReply, TaskRequest, TaskTable } from './messages';

/** Longer than most people think about a move, so that a game keeps its warmed-up thread. */
export const IDLE_MS = 60_000;

const MAX_ATTEMPTS = 2;

interface Job {
  request: unknown;
  attempts: number;
  onProgress?(progress: unknown): void;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

const crashed = (cause: string): Refusal<'worker-crashed'> => ({
  code: 'worker-crashed',
  message: `A calculation stopped unexpectedly (${cause}). Try again, and restart the app if it keeps happening.`,
});

const closedError = (): Error => new DOMException('The worker was closed.', 'AbortError');

/** Runs tasks one at a time on a thread that exists only while it is wanted. Each returns a `Result`. */
export class WorkerLane<Tasks extends TaskTable> {
  /** The first is running. */
  private readonly jobs: Job[] = [];
  private readonly exits = new Set<Promise<unknown>>();
  private worker: Worker | undefined;
  private idleTimer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(private readonly spawn: () => Worker) {}

  async run<Name extends keyof Tasks>(
    request: TaskRequest<Tasks, Name>,
    signal: AbortSignal,
    onProgress?: OnProgress<Tasks[Name]>,
  ): Promise<ReturnType<Tasks[Name]>> {
    signal.throwIfAborted();
    if (this.closed) throw closedError();
    let abort = (): void => undefined;
    try {
      return await new Promise<ReturnType<Tasks[Name]>>((resolve, reject) => {
        const job: Job = { request, attempts: 0, onProgress, resolve, reject };
        abort = () => this.cancel(job, signal.reason);
        signal.addEventListener('abort', abort);
        if (this.jobs.push(job) === 1) this.startNext();
      });
    } finally {
      signal.removeEventListener('abort', abort);
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const job of this.jobs.splice(0)) job.reject(closedError());
    this.stopWorker();
    await Promise.all(this.exits);
  }

  private cancel(job: Job, reason: unknown): void {
    const place = this.jobs.indexOf(job);
    if (place < 0) return;
    this.jobs.splice(place, 1);
    job.reject(reason);
    if (place > 0) return;
    this.stopWorker();
    this.startNext();
  }

  private startNext(): void {
    clearTimeout(this.idleTimer);
    const job = this.jobs[0];
    if (!job) return this.idle();
    job.attempts++;
    try {
      this.worker ??= this.startWorker();
      this.worker.ref();
      this.worker.postMessage(job.request);
    } catch (error) {
      this.recover(String(error));
    }
  }

  private idle(): void {
    if (!this.worker) return;
    this.worker.unref();
    this.idleTimer = setTimeout(() => this.stopWorker(), IDLE_MS).unref();
  }

  private startWorker(): Worker {
    const worker = this.spawn();
    // A thread that has been replaced may still have events on their way.
    const whileCurrent =
      <T>(handle: (event: T) => void) =>
      (event: T) => {
        if (this.worker === worker) handle(event);
      };
    const onReply = whileCurrent((reply: TaskReply) => this.receive(reply));
    const onError = whileCurrent((error: Error) => this.recover(String(error)));
    const onExit = whileCurrent((code: number) => this.recover(`exit code ${code}`));
    return worker.on('message', onReply).on('error', onError).on('exit', onExit);
  }

  private stopWorker(): void {
    clearTimeout(this.idleTimer);
    if (!this.worker) return;
    const exit = this.worker.terminate().finally(() => this.exits.delete(exit));
    this.exits.add(exit);
    this.worker = undefined;
  }

  private receive(reply: TaskReply): void {
    if ('progress' in reply) return this.jobs[0]?.onProgress?.(reply.progress);
    this.jobs.shift()?.resolve(reply.result);
    this.startNext();
  }

  private recover(cause: string): void {
    this.stopWorker();
    if (this.jobs[0]?.attempts === MAX_ATTEMPTS) this.jobs.shift()?.resolve(refuse(crashed(cause)));
    this.startNext();
  }
}
