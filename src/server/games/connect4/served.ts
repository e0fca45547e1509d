import { connect4Online } from '../../../logic/games/connect4/online';
import type { Connect4 } from '../../../logic/games/connect4/types';
import type { ServedGame } from '../../served-game';

export const connect4Served: ServedGame<Connect4> = {
  game: connect4Online,
  async loadBots() {
    const { botMove } = await import('../../../logic/games/connect4/bot/bot-move');
    const { loadOracle } = await import('./oracle');
    return { move: (request) => botMove(request, loadOracle, performance) };
  },
};
