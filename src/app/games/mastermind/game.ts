import { headline, narrate } from '../../../logic/games/mastermind/commentary';
import { mastermind } from '../../../logic/games/mastermind/rules';
import { describeScore, score } from '../../../logic/games/mastermind/score';
import { STRATEGIES } from '../../../logic/games/mastermind/solver/strategies';
import type { Mastermind } from '../../../logic/games/mastermind/types';
import { msg } from '../../../logic/text/message';
import type { Game } from '../../shared/game';

export const mastermindGame: Game<Mastermind> = {
  rules: mastermind,
  levels: STRATEGIES,
  fault: ({ seats, start }) =>
    seats[1].kind === 'bot' && ['set', 'in-mind'].includes(start.source)
      ? msg('the computer is in a person’s seat')
      : null,
  caption: headline,
  narrate,
  score,
  describeScore,
};
