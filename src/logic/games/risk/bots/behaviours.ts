/** The computer's behaviours. */
export const BEHAVIOURS = ['strategist', 'aggressive', 'benevolent', 'random', 'cheater'] as const;

/** One of the computer's behaviours. */
export type Behaviour = (typeof BEHAVIOURS)[number];

/** Whether a word names a behaviour. */
export function isBehaviour(word: string): word is Behaviour {
  return BEHAVIOURS.some((behaviour) => behaviour === word);
}
