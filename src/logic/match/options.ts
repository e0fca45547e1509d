import { listOf, msg, type Message } from '../text/message';
import type { Player } from './players';

/** A link's query parameters. */
export type Query = Readonly<Partial<Record<string, string>>>;

/** The fewest and the most of something. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

/** One choice of a set-up. It is declared once, and serves the form, the link and the command line. */
export interface Option<T> {
  readonly fallback: T;
  /** What a value must be, for when it is not. */
  readonly expected: Message;
  /** Undefined if the text is no value of this option. */
  read(text: string): T | undefined;
}

/** A set-up's options, by their names in a link. */
export type Declared<Values> = { readonly [Name in keyof Values]: Option<Values[Name]> };

/** The values of some options. */
export type ValuesOf<Options> = {
  readonly [Name in keyof Options]: Options[Name] extends Option<infer T> ? T : never;
};

/** A form filled in from a link, and what was wrong with the link. */
export interface Filled<Values> {
  readonly values: Values;
  readonly faults: readonly Message[];
}

/** The longest name that a player may have, in characters. */
export const MAX_NAME_LENGTH = 40;

const TOGGLES = { on: ['on', 'true', 'yes', '1'], off: ['off', 'false', 'no', '0'] };
const LONGEST_ECHO = 40;

/** Free text, which is empty unless it is given. */
export function text(longest: number): Option<string> {
  return {
    fallback: '',
    expected: msg('at most {longest} characters long', { longest }),
    read: (given) => (given.length <= longest ? given : undefined),
  };
}

/** A player's name. */
export const NAME = text(MAX_NAME_LENGTH);

/** Other words that a link may use for some of an option's choices. */
export type Synonyms<T> = Readonly<Record<string, T>>;

/** One of some words. */
export function choice<const T extends string>(
  choices: readonly T[],
  fallback: NoInfer<T>,
  synonyms: Synonyms<NoInfer<T>> = {},
): Option<T> & { readonly choices: readonly T[] } {
  const words = new Map([...choices.map((some) => [some, some] as const), ...Object.entries(synonyms)]);
  return {
    choices,
    fallback,
    expected: listOf([...words.keys()], 'or'),
    read: (given) => words.get(given.toLowerCase()),
  };
}

/** Several of some words, with commas between. */
export function list<const T extends string>(
  choices: readonly T[],
  { min, max }: Range,
  fallback: readonly NoInfer<T>[],
  synonyms: Synonyms<NoInfer<T>> = {},
): Option<readonly T[]> & { readonly choices: readonly T[] } {
  const one = choice(choices, choices[0], synonyms);
  const known = listOf([...choices, ...Object.keys(synonyms)]);
  return {
    choices,
    fallback,
    expected: msg('{min} to {max} of {choices}, with commas between', { min, max, choices: known }),
    read(given) {
      const words = given.split(',');
      const chosen = words.flatMap((word) => one.read(word.trim()) ?? []);
      const fits = chosen.length === words.length && chosen.length >= min && chosen.length <= max;
      return fits ? chosen : undefined;
    },
  };
}

/** Which of a parameter's words, counted from `first`, seat someone on another device. */
export function remoteIn(given = '', first = 0): number[] {
  return given
    .split(',')
    .flatMap((word, place) => (word.trim().toLowerCase() === 'remote' ? first + place : []));
}

/** On or off. */
export function toggle(fallback: boolean): Option<boolean> {
  return {
    fallback,
    expected: listOf(Object.keys(TOGGLES), 'or'),
    read: (given) => [true, false].find((isOn) => TOGGLES[isOn ? 'on' : 'off'].includes(given.toLowerCase())),
  };
}

/** A whole number in a range. */
export function integer({ min, max }: Range, fallback: number): Option<number> & Range {
  return {
    min,
    max,
    fallback,
    expected: msg('a whole number from {min} to {max}', { min, max }),
    read: (given) =>
      /^\d+$/.test(given) && Number(given) >= min && Number(given) <= max ? Number(given) : undefined,
  };
}

/** The options' values in a link. One that is missing or bad takes its fallback, and a bad one is a fault. */
export function readOptions<Values>(options: Declared<Values>, query: Query): Filled<Values> {
  const faults: Message[] = [];
  const entries = Object.entries<Option<unknown>>(options).map(([key, option]) => {
    const given = query[key];
    const value = given === undefined ? option.fallback : option.read(given.trim());
    if (value === undefined) faults.push(ignored(key, given ?? '', option.expected));
    return [key, value ?? option.fallback] as const;
  });
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- each value came from the option of its name
  return { values: Object.fromEntries(entries) as Values, faults };
}

/** The query that `readOptions` turns back into these values. */
export function queryOf(values: object): Query {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, String(value)]));
}

function ignored(key: string, given: string, expected: Message): Message {
  return msg('The link’s “{key}={given}” was ignored: it must be {expected}.', {
    key,
    given: given.slice(0, LONGEST_ECHO),
    expected,
  });
}

/** A game's set-up form: how it is read from a link, written back to one, and seated. */
export interface FormDefinition<Values> {
  readonly read: (query: Query) => Filled<Values>;
  /** What is kept for the next game, if not all of it. */
  readonly write?: (values: Values) => Query;
  /** The name that was typed for each seat. */
  readonly names: (values: Values) => readonly string[];
  readonly players: (values: Values) => readonly Player[];
  /** The seats that a link gives to other devices. Absent for a game that is played at one screen only. */
  readonly remoteSeats?: (query: Query) => readonly number[];
}
