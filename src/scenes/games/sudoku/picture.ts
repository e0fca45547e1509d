import { digitsOf, type Digits } from '../../../logic/games/sudoku/grid';
import { viewOfGivens } from '../../../logic/games/sudoku/set-up';
import type { Painter } from '../../menu/picture';
import { loadFonts } from '../../stage/palette';
import { Board } from './board';
import { layOut } from './layout';
import { drawMarks, NO_MARKS } from './marks';

/** A puzzle to show where none has been chosen yet. */
export const SAMPLE: Digits = digitsOf(
  '8......6.941.62.3..75..1.941.9..7.8...8...7...6.5..4.139.4..81..1.83.672.8......3',
);

const ENTRY = { cell: 30, digit: 2 };

/** The menu's picture: a puzzle in which a digit is entered. */
export async function loadPicture(): Promise<Painter> {
  await loadFonts();
  return (scene, box, ratio) => {
    const board = new Board(scene, { ...layOut(box, ratio), rim: 7 }, ratio, false);
    const view = { ...viewOfGivens(SAMPLE), digits: SAMPLE.with(ENTRY.cell, ENTRY.digit) };
    board.draw(view);
    drawMarks(board, view, { ...NO_MARKS, selection: { ...NO_MARKS.selection, cell: ENTRY.cell } });
    return {
      async play(motion) {
        for (const [cell, targets] of board.figures)
          void motion.tween({
            targets: targets.setScale(0),
            scale: 1,
            duration: 220,
            delay: 12 * cell,
            ease: 'Back.easeOut',
          });
        await motion.wait(1200);
      },
      destroy: () => board.destroy(),
    };
  };
}
