import { caption, narrate } from '../../../logic/games/sudoku/commentary';
import { sudoku } from '../../../logic/games/sudoku/rules';
import { describeScore, score } from '../../../logic/games/sudoku/score';
import type { Sudoku } from '../../../logic/games/sudoku/types';
import type { Game } from '../../shared/game';

export const sudokuGame: Game<Sudoku> = { rules: sudoku, levels: [], caption, narrate, score, describeScore };
