import * as v from 'valibot';
import { accept, Failure, reasonOf, refuse, type Result } from './result';
import { msg, type Message } from './text/message';
import { withoutBidiControls } from './text/words';

/** Checks a value from outside and gives it the type `T`. */
export type Schema<T> = v.GenericSchema<unknown, T>;

/** A whole number within bounds. */
export function wholeNumber(min = 0, max = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** An id, which also serves in keys and links. */
export const idSchema: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

/** A name that somebody typed, which is shown in the middle of sentences. */
export const nameSchema: v.GenericSchema<string> = v.pipe(v.string(), v.transform(withoutBidiControls));

/** Parses a value, or names the first field that is wrong. */
export function parse<T>(schema: Schema<T>, input: unknown): Result<T> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return accept(parsed.output);
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue) ?? msg('its content');
  const broken = issue.type === 'check' ? reasonOf(issue.message) : null;
  if (broken) return refuse(msg('{field}: {fault}', { field, fault: broken }));
  return refuse(
    issue.input === undefined ? msg('{field} is missing', { field }) : msg('{field} is not valid', { field }),
  );
}

/** The text for a `v.check`, from which `parse` takes its message back. */
export function checkFault(fault: Message): string {
  return new Failure(fault).message;
}

/** Parses a value, where the reason for a refusal is of no use. */
export function parsedOrNull<T>(schema: Schema<T>, input: unknown): T | null {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  return parsed.success ? parsed.output : null;
}
