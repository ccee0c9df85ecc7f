import { parentPort } from 'node:worker_threads';
import type { TaskReply, TaskTable } from './messages';

const reply = (message: TaskReply): void => parentPort?.postMessage(message);

/** The worker's end of a `WorkerLane`. A task is stopped by ending its thread. */
export function serveTasks(tasks: TaskTable): void {
  parentPort?.on('message', ({ name, args }: { name: string; args: unknown[] }) => {
    // The lane has tied the arguments to the name, which the compiler loses sight of in a table.
    const task = tasks[name] as (...args: unknown[]) => unknown;
    reply({ result: task(...args, (progress: unknown) => reply({ progress })) });
  });
}
