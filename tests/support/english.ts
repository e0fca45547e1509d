import { english } from '../../src/logic/text/translator';

export { english };

const isMessage = (value) =>
  ['icu', 'term', 'verbatim', 'join'].some((key) => typeof value[key] === 'string');

/** A value with every message in it put into English, so that a test can say what a player reads. */
export function inEnglish(value) {
  if (Array.isArray(value)) return value.map(inEnglish);
  if (value === null || typeof value !== 'object' || value.constructor !== Object) return value;
  if (isMessage(value)) return english(value);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, inEnglish(inner)]));
}
