import type { BotRequest } from '../../../match/bot';
import { Random } from '../../../match/random';
import type { Mastermind, Move } from '../types';
import { chooseGuess } from './choose';
import { STRATEGIES } from './strategies';
import type { Trees } from './tree';

/** The computer's guess, by the strategy that is its level. */
export function botMove({ view, level, seed }: BotRequest<Mastermind>, trees: Trees): Move {
  const strategy = STRATEGIES.find((some) => some === level);
  if (strategy === undefined) throw new Error(`There is no strategy called “${level}”.`);
  return { type: 'guess', code: chooseGuess(view, view.rows, strategy, trees, Random.fromSeed(seed)).guess };
}
