import { verbatim, type Message } from './text/message';

/** A refusal, with a reason that a player can read. */
export interface Refusal {
  readonly ok: false;
  readonly reason: Message;
}

/** A value, or the reason why there is none. */
export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

/** Wraps a value as a success. */
export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** Wraps a reason as a refusal. */
export function refuse(reason: Message): Refusal {
  return { ok: false, reason };
}

const FAILURE_MARK = 'Failure: ';

/** An error whose reason is written for a player. The reason is in its text, which is all that leaves a worker. */
export class Failure extends Error {
  constructor(reason: Message, options?: ErrorOptions) {
    super(FAILURE_MARK + JSON.stringify(reason), options);
  }
}

/** A result's value, where a refusal would be a fault. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Failure(result.reason);
  return result.value;
}

/** The reason of a `Failure`, from the error or from its text; null for any other error. */
export function reasonOf(thrown: unknown): Message | null {
  const text = textOf(thrown);
  const start = text.indexOf(`${FAILURE_MARK}{`);
  try {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only `Failure` writes the mark
    return start < 0 ? null : (JSON.parse(text.slice(start + FAILURE_MARK.length)) as Message);
  } catch {
    return null;
  }
}

/** What went wrong, from whatever was thrown. */
export function messageOf(thrown: unknown): Message {
  return reasonOf(thrown) ?? verbatim(textOf(thrown));
}

function textOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
