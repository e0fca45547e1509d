import type { ServedGame } from '../served-game';
import { chessServed } from './chess/served';
import { connect4Served } from './connect4/served';
import { mastermindServed } from './mastermind/served';
import { riskServed } from './risk/served';

/** The games that can be played across devices. */
export const SERVED_GAMES: readonly ServedGame[] = [
  connect4Served,
  chessServed,
  mastermindServed,
  riskServed,
];
