import { EVERY_LEVEL } from '../../logic/connect4/bot/levels';
import { caption, narrate } from '../../logic/connect4/commentary';
import { connect4 } from '../../logic/connect4/rules';
import { score } from '../../logic/connect4/score';
import type { Connect4 } from '../../logic/connect4/types';
import type { Game } from '../game';

export const connect4Game: Game<Connect4> = { rules: connect4, levels: EVERY_LEVEL, caption, narrate, score };
