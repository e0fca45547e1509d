import { setTimeout as sleep } from 'node:timers/promises';
import { acceptsDraw, botMove } from '../../../logic/games/chess/engine/bots';
import { chessOnline } from '../../../logic/games/chess/online';
import type { ChessGame } from '../../../logic/games/chess/types';
import type { ServedGame } from '../../served-game';

export const chessServed: ServedGame<ChessGame> = {
  game: chessOnline,
  async loadBots() {
    const engine = await (await import('./stockfish')).loadStockfish();
    return {
      move: (request) => botMove(request, engine, sleep),
      acceptsDraw: (view) => acceptsDraw(engine, view),
    };
  },
};
