import { expose } from 'comlink';
import { BOTS } from '../../../logic/games/connect4/bot/bots';
import { isLevel, PERFECT, THINKING_MS } from '../../../logic/games/connect4/bot/levels';
import { hintWithValues, type HintWithValues } from '../../../logic/games/connect4/column-values';
import { assess, type Assessment } from '../../../logic/games/connect4/review';
import { PERFECT_MS, perfectMove } from '../../../logic/games/connect4/solver/perfect';
import type { Connect4, Move, State } from '../../../logic/games/connect4/types';
import type { BotRequest } from '../../../logic/match/bot';
import { startThinking } from '../../../platform/thinking';
import { loadOracle } from './oracle';

const connect4Worker = {
  async move({ view, level, seed }: BotRequest<Connect4>): Promise<Move> {
    if (isLevel(level)) return BOTS[level](view, startThinking(seed, THINKING_MS));
    if (level !== PERFECT) throw new Error(`There is no level called “${level}”.`);
    const thinking = startThinking(seed, PERFECT_MS);
    return perfectMove(await loadOracle(), view, thinking);
  },
  hint: (view: State): Promise<HintWithValues> =>
    hintWithValues(
      view,
      loadOracle,
      () => startThinking(0, PERFECT_MS),
      () => startThinking(0, THINKING_MS),
    ),
  assess: (view: State): Promise<Assessment> => assess(view, loadOracle, startThinking(0, Infinity)),
};

export type Connect4Worker = typeof connect4Worker;

expose(connect4Worker);
