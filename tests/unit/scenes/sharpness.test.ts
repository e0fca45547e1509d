import { expect, it } from 'vitest';
import * as chess from '../../../src/scenes/games/chess/layout';
import * as sudoku from '../../../src/scenes/games/sudoku/layout';

it.each([1, 1.5, 2, 3])(
  'stands chess pieces and Sudoku’s digits on whole device pixels at a ratio of %d',
  (ratio) => {
    for (let side = 300; side < 340; side++) {
      const room = { x: 0, y: 0, width: side + 7, height: side };
      const centres = [
        chess.centreOf(chess.layOut(room, ratio, 'white'), 27),
        sudoku.centreOf(sudoku.layOut(room, ratio), 40),
      ];
      for (const pixels of centres.flatMap(({ x, y }) => [x * ratio, y * ratio]))
        expect(pixels).toBeCloseTo(Math.round(pixels));
    }
  },
);
