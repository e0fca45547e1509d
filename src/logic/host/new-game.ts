import type { Player } from '../match/players';
import { KEY_WORDS } from '../match/random';
import type { GameTypes, Rules } from '../match/rules';
import { newSave, type Save } from '../match/save';
import { accept, type Result } from '../result';

/** What players choose for a new game. Games with the same `origin`, as a day's puzzle has, share one result. */
export interface NewGame<G extends GameTypes> extends Partial<Pick<Save, 'series' | 'origin'>> {
  readonly options: G['options'];
  readonly seats: readonly Player[];
}

/** What a new game takes from the world. */
export interface Entropy {
  readonly id: string;
  /** The date, in milliseconds since 1970. */
  readonly now: number;
  /** So many 32-bit words that nobody can guess. */
  randomWords(count: number): readonly number[];
}

/** The save of a new game. Its cards, dice and secrets follow from a key that is no part of any view. */
export function beginGame<G extends GameTypes>(
  rules: Rules<G>,
  { options, seats, series, origin }: NewGame<G>,
  entropy: Entropy,
): Result<Save<G>> {
  const start = rules.setUp(options, entropy.randomWords(KEY_WORDS));
  if (!start.ok) return start;
  // The computers' choices have a seed of their own, so that their play tells nothing of the key.
  const [seed] = entropy.randomWords(1);
  const { id, now } = entropy;
  return accept({
    ...newSave(rules, { id, now, seed, seats, start: start.value, series }),
    origin,
    played: 0,
    turnTime: 0,
  });
}
