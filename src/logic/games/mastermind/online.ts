import * as v from 'valibot';
import { predictByRules, type OnlineGame } from '../../online/online-game';
import { wholeNumber } from '../../schema';
import { LIMITS } from './codes';
import { mastermindGame } from './game';
import { MAKER, mastermind } from './rules';
import { rematch } from './set-up';
import type { Mastermind } from './types';

/** Mastermind across devices. A guess is laid in its row at once, and its answer comes from the host. */
export const mastermindOnline: OnlineGame<Mastermind> = {
  ...mastermindGame,
  optionsSchema: v.object({
    pegs: wholeNumber(LIMITS.pegs.min, LIMITS.pegs.max),
    colours: wholeNumber(LIMITS.colours.min, LIMITS.colours.max),
    tries: wholeNumber(LIMITS.tries.min, LIMITS.tries.max),
    repeats: v.boolean(),
    source: v.picklist(['drawn', 'set', 'in-mind']),
    isPractice: v.boolean(),
    isScored: v.boolean(),
  }),
  rematch,
  predict(view, move, spent) {
    if (move.type === 'guess')
      return {
        view: { ...view, phase: 'answer', asked: move.code },
        events: [{ type: 'guessed', row: view.rows.length, guess: move.code }],
        toAct: MAKER,
        outcome: null,
      };
    // The maker knows all that there is to know.
    return move.type === 'give-up' ? null : predictByRules(mastermind)(view, move, spent);
  },
};
