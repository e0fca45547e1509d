import { mastermindOnline } from '../../../logic/games/mastermind/online';
import { botMove } from '../../../logic/games/mastermind/solver/bot-move';
import type { Mastermind } from '../../../logic/games/mastermind/types';
import type { ServedGame } from '../../served-game';

export const mastermindServed: ServedGame<Mastermind> = {
  game: mastermindOnline,
  async loadBots() {
    const { default: trees } = await import('../../../../assets/mastermind/trees.json');
    return { move: async (request) => botMove(request, trees) };
  },
};
