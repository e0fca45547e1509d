import { constants, setPriority } from 'node:os';
import { worker } from 'workerpool';
import type { Bots, Progress } from '../logic/host/bots';
import type { BotRequest } from '../logic/match/bot';
import type { GameTypes } from '../logic/match/rules';
import { SERVED_GAMES } from './games/catalogue';

const loaded = new Map<string, Promise<Bots<GameTypes>>>();

function botsOf(id: string): Promise<Bots<GameTypes>> {
  const bots = loaded.get(id) ?? SERVED_GAMES.find(({ game }) => game.rules.id === id)?.loadBots();
  if (bots === undefined) throw new Error(`There is no game called “${id}”.`);
  loaded.set(id, bots);
  return bots;
}

// People's moves come first, however many computers are thinking.
setPriority(constants.priority.PRIORITY_LOW);
// Ctrl+C reaches this process too, but it is the server that ends it, once every game has stopped.
process.on('SIGINT', () => undefined);

worker({
  move: async (game: string, request: BotRequest<GameTypes>) => (await botsOf(game)).move(request),
  acceptsDraw: async (game: string, view: unknown) => (await botsOf(game)).acceptsDraw?.(view),
  async playOn(game: string, progress: Progress<GameTypes>, limit: number) {
    return (await botsOf(game)).playOn?.(progress, limit) ?? null;
  },
});
