/** The functions that a worker offers, by name. Each may take a progress callback last. */
export type TaskTable = Record<string, (...args: never[]) => unknown>;

/** A callback cannot cross to a worker, which supplies its own. */
type Split<Args> = Args extends [...infer Sent, (progress: infer Progress) => void]
  ? { sent: Sent; progress: Progress }
  : { sent: Args; progress: never };

export type OnProgress<Task extends TaskTable[string]> = (
  progress: Split<Parameters<Task>>['progress'],
) => void;

export interface TaskRequest<Tasks extends TaskTable, Name extends keyof Tasks> {
  name: Name;
  args: Split<Parameters<Tasks[Name]>>['sent'];
}

export type TaskReply = { progress: unknown } | { result: unknown };
