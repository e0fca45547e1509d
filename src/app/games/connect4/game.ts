import { EVERY_LEVEL } from '../../../logic/games/connect4/bot/levels';
import { caption, narrate } from '../../../logic/games/connect4/commentary';
import { connect4 } from '../../../logic/games/connect4/rules';
import { describeScore, score } from '../../../logic/games/connect4/score';
import type { Connect4 } from '../../../logic/games/connect4/types';
import type { Game } from '../../shared/game';

export const connect4Game: Game<Connect4> = {
  rules: connect4,
  levels: EVERY_LEVEL,
  caption,
  narrate,
  score,
  describeScore,
};
