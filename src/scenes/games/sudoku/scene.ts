import type { Intent } from '../../../logic/games/sudoku/controls';
import type { GameEvent, Sudoku, View } from '../../../logic/games/sudoku/types';
import { Motion } from '../../effects/motion';
import { listenForGestures } from '../../input/gestures';
import { BoardScene, type BoardListener } from '../../stage/board-scene';
import { loadFonts } from '../../stage/palette';
import type { Viewport } from '../../stage/stage-scene';
import { animateEvent, finale } from './animations';
import { Board } from './board';
import { cellAt, layOut } from './layout';
import { drawMarks, NO_MARKS, type Marks } from './marks';

/** The Sudoku board. */
export class SudokuScene extends BoardScene<Sudoku> {
  private board: Board | null = null;
  private marks = NO_MARKS;

  constructor(
    view: View,
    private readonly listener: BoardListener<Intent> = {},
  ) {
    super('Sudoku', view);
  }

  override prepare(): Promise<void> {
    return loadFonts();
  }

  create(): void {
    listenForGestures(this.input, {
      pressed: (point) => {
        const cell = this.board && cellAt(this.board.layout, point);
        if (cell !== null) this.listener.intend?.({ type: 'tap', cell });
        return null;
      },
    });
  }

  mark(marks: Marks): void {
    const isHidingChanged = marks.isHidden !== this.marks.isHidden;
    this.marks = marks;
    if (isHidingChanged) return this.draw(this.view);
    this.wake();
    if (this.board) drawMarks(this.board, this.view, marks);
  }

  protected override paint(): void {
    if (this.board === null) return;
    this.board.draw(this.marks.isHidden ? null : this.view);
    drawMarks(this.board, this.view, this.marks);
  }

  protected override async play(events: readonly GameEvent[]): Promise<void> {
    const board = this.board;
    const [move] = events;
    if (board === null) return;
    // Digits come too fast to wait for, so only the last one has an animation of its own.
    if (!events.some(({ type }) => type === 'solved'))
      return this.afterDraw((motion) => events.forEach((event) => animateEvent(board, motion, event)));
    this.tweens.killAll();
    const style = move.type === 'revealed' ? 'revealed' : 'entered';
    board.draw({ ...this.view, wrong: [] });
    drawMarks(board, this.view, { ...NO_MARKS, isHidden: true });
    if ('completes' in move) board.write(move, style);
    await finale(board, new Motion(this), 'cell' in move ? move.cell : 40);
  }

  protected override build({ width, height, ratio }: Viewport): void {
    this.board = new Board(this, layOut({ x: 0, y: 0, width, height }, ratio), ratio, true);
    this.draw(this.view);
    this.listener.placed?.(this.board.layout.cells);
  }

  protected override tearDown(): void {
    this.board?.destroy();
    this.board = null;
  }
}
