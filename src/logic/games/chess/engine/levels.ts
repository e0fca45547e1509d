/** The computer's levels, weakest first. */
export const LEVELS = ['1', '2', '3', '4', '5', '6', '7', '8'] as const;

/** One of the computer's levels. */
export type Level = (typeof LEVELS)[number];

/** Whether a word names a level. */
export function isLevel(word: string): word is Level {
  return LEVELS.some((level) => level === word);
}
