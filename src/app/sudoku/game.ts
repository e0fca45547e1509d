import { caption, narrate } from '../../logic/sudoku/commentary';
import { sudoku } from '../../logic/sudoku/rules';
import { score } from '../../logic/sudoku/score';
import type { Sudoku } from '../../logic/sudoku/types';
import type { Game } from '../game';

export const sudokuGame: Game<Sudoku> = { rules: sudoku, levels: [], caption, narrate, score };
