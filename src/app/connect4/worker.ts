import { expose } from 'comlink';
import { BOTS } from '../../logic/connect4/bot/bots';
import { isLevel, THINKING_MS } from '../../logic/connect4/bot/levels';
import { hint, type Hint } from '../../logic/connect4/coach';
import type { Connect4, Move, State } from '../../logic/connect4/types';
import type { BotRequest } from '../../logic/match/bot';
import { startThinking } from '../../platform/thinking';

const thinker = {
  move({ view, level, seed }: BotRequest<Connect4>): Move {
    if (!isLevel(level)) throw new Error(`There is no level called “${level}”.`);
    return BOTS[level](view, startThinking(seed, THINKING_MS));
  },
  hint(view: State, seed: number): Hint {
    return hint(view, startThinking(seed, THINKING_MS));
  },
};

export type Thinker = typeof thinker;

expose(thinker);
