import { english } from './english';

/** The value of a result that must have been accepted. */
export function sure(result) {
  if (!result.ok) throw new Error(`Refused: ${english(result.reason)}`);
  return result.value;
}
