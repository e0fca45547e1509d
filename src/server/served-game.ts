import type { Bots } from '../logic/host/bots';
import type { GameTypes } from '../logic/match/rules';
import type { OnlineGame } from '../logic/online/online-game';

/** All that the server knows of a game. */
export interface ServedGame<G extends GameTypes = GameTypes> {
  readonly game: OnlineGame<G>;
  /** Called in a bots' process, once. */
  loadBots(): Promise<Bots<G>>;
}
