import { botMove, playOn } from '../../../logic/games/risk/bots/autoplay';
import { riskOnline } from '../../../logic/games/risk/online';
import type { Risk } from '../../../logic/games/risk/types';
import type { ServedGame } from '../../served-game';

export const riskServed: ServedGame<Risk> = {
  game: riskOnline,
  loadBots: async () => ({
    move: async (request) => botMove(request),
    playOn: async (progress, limit) => playOn(progress, limit),
  }),
};
