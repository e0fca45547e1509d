/** A refusal, with a reason that a player can read. */
export interface Refusal {
  readonly ok: false;
  readonly reason: string;
}

/** A value, or the reason why there is none. */
export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

/** Wraps a value as a success. */
export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** Wraps a reason as a refusal. */
export function refuse(reason: string): Refusal {
  return { ok: false, reason };
}

/** What went wrong, from whatever was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
