import { BEHAVIOURS } from '../../../logic/games/risk/bots/behaviours';
import { caption } from '../../../logic/games/risk/commentary';
import { narrate } from '../../../logic/games/risk/narration';
import { risk } from '../../../logic/games/risk/rules';
import { describeScore, score } from '../../../logic/games/risk/score';
import { seatingFault } from '../../../logic/games/risk/set-up';
import type { Risk } from '../../../logic/games/risk/types';
import type { Game } from '../../shared/game';

export const riskGame: Game<Risk> = {
  rules: risk,
  levels: BEHAVIOURS,
  fault: seatingFault,
  caption,
  narrate,
  score,
  describeScore,
};
