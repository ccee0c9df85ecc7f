import type { Input } from '../../../common/api';
import { refuse, type Refusal } from '../../../common/result';
import type { AsyncResult } from '../../opponent/opponent';

export const CANCELLED: Refusal = { code: 'cancelled', message: 'That was cancelled.' };

/** Work is aborted when it is cancelled, and also when the app closes. Neither is a failure. */
export async function unlessAborted<T>(work: AsyncResult<T>): AsyncResult<T> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return refuse(CANCELLED);
    throw error;
  }
}

/** The window wants one job of each kind at a time, so a new request ends the last. */
export class Jobs {
  private readonly running = new Map<string, AbortController>();

  run<T>(
    kind: Input<'coach:cancel'> | 'skill' | 'practise',
    work: (signal: AbortSignal) => AsyncResult<T>,
  ): AsyncResult<T> {
    this.cancel(kind);
    const controller = new AbortController();
    this.running.set(kind, controller);
    return unlessAborted(work(controller.signal));
  }

  cancel(kind: string): void {
    this.running.get(kind)?.abort();
  }
}
