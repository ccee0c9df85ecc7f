import type { Result } from '../../common/result';

/** The value of a result that must not be a refusal. */
export function valueOf<T>(result: Result<T, object>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}
