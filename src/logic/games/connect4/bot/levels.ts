/** The levels that play any game by searching, weakest first. */
export const LEVELS = ['beginner', 'club', 'expert'] as const;

/** The level that plays plain 7×6 by the solver. */
export const PERFECT = 'perfect';

/** All of the computer's levels, weakest first. */
export const EVERY_LEVEL = [...LEVELS, PERFECT] as const;

/** One of the levels that search. */
export type Level = (typeof LEVELS)[number];

/** Whether a word names one of those. */
export function isLevel(word: string): word is Level {
  return LEVELS.some((level) => level === word);
}

/** When a search is cut short, so that even a slow tablet answers within a second. */
export const THINKING_MS = 700;
