import { narrate, standingOf } from '../../logic/chess/commentary';
import { LEVELS } from '../../logic/chess/engine/levels';
import { chess } from '../../logic/chess/rules';
import { score } from '../../logic/chess/score';
import type { ChessGame } from '../../logic/chess/types';
import { caption } from '../../logic/match/address';
import type { Game } from '../game';

export const chessGame: Game<ChessGame> = {
  rules: chess,
  levels: LEVELS,
  caption: (state, seats) => caption(standingOf(state), seats),
  narrate,
  score,
};
