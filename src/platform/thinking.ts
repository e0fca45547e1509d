import type { Thinking } from '../logic/match/bot';
import { Random } from '../logic/match/random';

/** What a search needs, with a deadline that starts now. */
export function startThinking(seed: number, milliseconds: number): Thinking {
  const deadline = performance.now() + milliseconds;
  return { random: Random.fromSeed(seed), outOfTime: () => performance.now() > deadline };
}
