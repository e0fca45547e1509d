import type { Lesson } from '../../../logic/games/sudoku/coach';
import type { Selection } from '../../../logic/games/sudoku/controls';
import { CELLS, CELLS_OF, PEERS, type Cell } from '../../../logic/games/sudoku/grid';
import type { View } from '../../../logic/games/sudoku/types';
import { INKS } from './art';
import type { Board } from './board';
import { centreOf } from './layout';
import { drawProof } from './proof';

/** What is shown on top of the position. */
export interface Marks {
  readonly selection: Pick<Selection, 'cell' | 'digit' | 'isNoting'>;
  /** As much of the coach's lesson as has been given. */
  readonly lesson: Pick<Lesson, 'houses' | 'slip' | 'proof'> | null;
  /** A paused board shows no digits. */
  readonly isHidden: boolean;
}

export const NO_MARKS: Marks = {
  selection: { cell: null, digit: null, isNoting: false },
  lesson: null,
  isHidden: false,
};

const WASH = { peer: 0xe7eef0, alike: 0xbcd8ee, chosen: 0xffde8a, wrong: 0xfbd6cf, look: 0xd9efd3 };

/** Tints the cells and writes the notes, which both depend on what is chosen. */
export function drawMarks(board: Board, view: View, { selection, lesson, isHidden }: Marks): void {
  for (const layer of [board.washes, board.lines, board.crosses]) layer.clear();
  if (isHidden || view.outcome) return board.annotate([], () => null);
  const { cell } = selection;
  const digit = lesson?.proof ? 0 : (selection.digit ?? (cell === null ? 0 : view.digits[cell]));
  if (lesson)
    board.wash(
      lesson.houses.flatMap((house) => CELLS_OF[house]),
      WASH.look,
    );
  else if (cell !== null) board.wash(PEERS[cell], WASH.peer);
  board.wash(
    CELLS.filter((some) => digit !== 0 && view.digits[some] === digit),
    WASH.alike,
  );
  board.wash(view.wrong, WASH.wrong);
  if (lesson?.proof) drawProof(board, view, lesson.proof);
  else board.annotate(view.notes, (note) => (note.digit === digit ? INKS.entered : null));
  if (lesson && lesson.slip !== null) board.wash([lesson.slip], WASH.wrong);
  if (cell === null) return;
  if (!view.wrong.includes(cell) && cell !== lesson?.slip && !lesson?.proof) board.wash([cell], WASH.chosen);
  frame(board, cell, selection.isNoting);
}

/** The chosen cell's frame, of which only the corners are drawn while notes are being written. */
function frame({ crosses, layout }: Board, cell: Cell, isNoting: boolean): void {
  const { x, y } = centreOf(layout, cell);
  const half = layout.unit / 2;
  const weight = Math.max(layout.unit / 20, 2);
  const arm = isNoting ? 0.45 * half : half;
  crosses.fillStyle(0xb97f0e);
  for (const [across, down] of [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ]) {
    const bar = (width: number, height: number): void =>
      void crosses.fillRect(
        across < 0 ? x - half : x + half - width,
        down < 0 ? y - half : y + half - height,
        width,
        height,
      );
    bar(arm, weight);
    bar(weight, arm);
  }
}
