import type { Result } from '../../src/logic/result';

/** The value of a result that must have been accepted. */
export function sure<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}
