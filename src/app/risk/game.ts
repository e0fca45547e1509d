import { BEHAVIOURS } from '../../logic/risk/bots/behaviours';
import { caption } from '../../logic/risk/commentary';
import { narrate } from '../../logic/risk/narration';
import { risk } from '../../logic/risk/rules';
import { score } from '../../logic/risk/score';
import { seatingFault } from '../../logic/risk/set-up';
import type { Risk } from '../../logic/risk/types';
import type { Game } from '../game';

export const riskGame: Game<Risk> = {
  rules: risk,
  levels: BEHAVIOURS,
  fault: seatingFault,
  caption,
  narrate,
  score,
};
