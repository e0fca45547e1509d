import * as v from 'valibot';
import { predictByRules, type OnlineGame } from '../../online/online-game';
import { wholeNumber } from '../../schema';
import { LINE, SIDE } from './board';
import { connect4Game } from './game';
import { connect4 } from './rules';
import { rematch } from './set-up';
import type { Connect4 } from './types';

const side = wholeNumber(SIDE.min, SIDE.max);

/** Connect 4 across devices. */
export const connect4Online: OnlineGame<Connect4> = {
  ...connect4Game,
  optionsSchema: v.object({
    width: side,
    height: side,
    line: wholeNumber(LINE.min, LINE.max),
    specials: v.boolean(),
    first: v.picklist([0, 1, 'random']),
  }),
  rematch,
  predict: predictByRules(connect4),
};
