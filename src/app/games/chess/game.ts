import { narrate, standingOf } from '../../../logic/games/chess/commentary';
import { LEVELS } from '../../../logic/games/chess/engine/levels';
import { chess } from '../../../logic/games/chess/rules';
import { describeScore, score } from '../../../logic/games/chess/score';
import type { ChessGame } from '../../../logic/games/chess/types';
import { caption } from '../../../logic/match/status';
import type { Game } from '../../shared/game';

export const chessGame: Game<ChessGame> = {
  rules: chess,
  levels: LEVELS,
  caption: (state, seats) => caption(standingOf(state), seats),
  narrate,
  score,
  describeScore,
};
