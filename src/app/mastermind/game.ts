import { headline, narrate } from '../../logic/mastermind/commentary';
import { mastermind } from '../../logic/mastermind/rules';
import { score } from '../../logic/mastermind/score';
import { STRATEGIES } from '../../logic/mastermind/solver/strategies';
import type { Mastermind } from '../../logic/mastermind/types';
import type { Game } from '../game';

export const mastermindGame: Game<Mastermind> = {
  rules: mastermind,
  levels: STRATEGIES,
  fault: ({ seats, start }) =>
    seats[1].kind === 'bot' && ['set', 'in-mind'].includes(start.source)
      ? 'the computer is in a person’s seat'
      : null,
  caption: headline,
  narrate,
  score,
};
