import { expose } from 'comlink';
import { botMove } from '../../../logic/games/connect4/bot/bot-move';
import { THINKING_MS } from '../../../logic/games/connect4/bot/levels';
import { hintWithValues, type HintWithValues } from '../../../logic/games/connect4/column-values';
import { assess, type Assessment } from '../../../logic/games/connect4/review';
import { PERFECT_MS } from '../../../logic/games/connect4/solver/perfect';
import type { Connect4, Move, State } from '../../../logic/games/connect4/types';
import { startThinking, type BotRequest } from '../../../logic/match/bot';
import { loadOracle } from './oracle';

const connect4Worker = {
  move: (request: BotRequest<Connect4>): Promise<Move> => botMove(request, loadOracle, performance),
  hint: (view: State): Promise<HintWithValues> =>
    hintWithValues(
      view,
      loadOracle,
      () => startThinking(0, PERFECT_MS, performance),
      () => startThinking(0, THINKING_MS, performance),
    ),
  assess: (view: State): Promise<Assessment> =>
    assess(view, loadOracle, startThinking(0, Infinity, performance)),
};

export type Connect4Worker = typeof connect4Worker;

expose(connect4Worker);
