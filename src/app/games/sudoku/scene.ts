import type { Sudoku } from '../../../logic/games/sudoku/types';
import type { SudokuScene } from '../../../scenes/games/sudoku/scene';
import type { Box } from '../../../scenes/stage/box';
import type { LoadScene } from '../../shared/description';

export const loadScene: LoadScene<Sudoku, SudokuScene, Box> = async (view, listener) =>
  new (await import('../../../scenes/games/sudoku/scene')).SudokuScene(view, listener);
