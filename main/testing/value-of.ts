import type { Result } from '../../common/result';

/** The value of a result that must not be a refusal. */
export function valueOf<T>(result: Result<T, { message: string }>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}
