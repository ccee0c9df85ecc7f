/** A refusal is a value. Exceptions are kept for bugs. */
export type Result<T, E> = { ok: true; value: T } | { ok: false; error: E };

export const ok = <T>(value: T): Result<T, never> => ({ ok: true, value });
export const refuse = <E>(error: E): Result<never, E> => ({ ok: false, error });

/** A refusal that is ready to show: `message` names the cause and the remedy. */
export interface Refusal<Code extends string = string> {
  code: Code;
  message: string;
}

export const done: Result<void, never> = ok(undefined);
