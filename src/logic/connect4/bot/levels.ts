/** The computer's levels, weakest first. */
export const LEVELS = ['beginner', 'club', 'expert'] as const;

/** One of the computer's levels. */
export type Level = (typeof LEVELS)[number];

/** Whether a word names a level. */
export function isLevel(word: string): word is Level {
  return LEVELS.some((level) => level === word);
}

/** When a search is cut short, so that even a slow tablet answers within a second. */
export const THINKING_MS = 700;
