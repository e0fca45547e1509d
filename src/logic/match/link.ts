import { listOf, msg, type Message } from '../text/message';

/** A link's query parameters. */
export type Query = Readonly<Partial<Record<string, string>>>;

/** The longest name that a player may have, in characters. */
export const MAX_NAME_LENGTH = 40;

/** The query of a link to a form whose keys are its parameters. */
export function queryOf(form: object): Query {
  return Object.fromEntries(Object.entries(form).map(([key, value]) => [key, String(value)]));
}

/** Reads set-up choices from a link. A bad value falls back to its default, and is noted in `faults`. */
export class LinkReader {
  readonly faults: Message[] = [];

  constructor(private readonly query: Query) {}

  name(key: string, fallback: string): string {
    return this.text(key, MAX_NAME_LENGTH, fallback);
  }

  text(key: string, longest: number, fallback: string): string {
    const value = this.query[key]?.trim() ?? fallback;
    return value.length <= longest
      ? value
      : this.reject(key, msg('at most {longest} characters long', { longest }), fallback);
  }

  choice<T extends string>(key: string, choices: readonly T[], fallback: T): T {
    const value = this.query[key]?.trim().toLowerCase() ?? fallback;
    return choices.find((choice) => choice === value) ?? this.reject(key, listOf(choices, 'or'), fallback);
  }

  list<T extends string>(
    key: string,
    choices: readonly T[],
    length: { readonly min: number; readonly max: number },
    fallback: readonly T[],
  ): readonly T[] {
    const words = this.query[key]?.toLowerCase().split(',');
    if (words === undefined) return fallback;
    const chosen = words.flatMap((word) => choices.filter((choice) => choice === word.trim()));
    if (chosen.length === words.length && chosen.length >= length.min && chosen.length <= length.max)
      return chosen;
    return this.reject(
      key,
      msg('{min} to {max} of {choices}, with commas between', { ...length, choices: listOf(choices) }),
      fallback,
    );
  }

  toggle(key: string, fallback: boolean): boolean {
    const value = this.query[key]?.trim().toLowerCase();
    if (value === undefined) return fallback;
    if (['on', 'true', 'yes', '1'].includes(value)) return true;
    return ['off', 'false', 'no', '0'].includes(value)
      ? false
      : this.reject(key, listOf(['on', 'off'], 'or'), fallback);
  }

  integer(key: string, range: { readonly min: number; readonly max: number }, fallback: number): number {
    const value = this.query[key]?.trim();
    if (value === undefined) return fallback;
    const valid = /^\d+$/.test(value) && Number(value) >= range.min && Number(value) <= range.max;
    return valid
      ? Number(value)
      : this.reject(key, msg('a whole number from {min} to {max}', range), fallback);
  }

  private reject<T>(key: string, expected: Message, fallback: T): T {
    const given = this.query[key]?.slice(0, 40) ?? '';
    this.faults.push(
      msg('The link’s “{key}={given}” was ignored: it must be {expected}.', { key, given, expected }),
    );
    return fallback;
  }
}
