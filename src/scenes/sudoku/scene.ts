import Phaser from 'phaser';
import type { Display } from '../../logic/match/presenter';
import type { Cell } from '../../logic/sudoku/grid';
import type { GameEvent, Sudoku, View } from '../../logic/sudoku/types';
import type { Box } from '../box';
import { Motion } from '../motion';
import { loadFonts } from '../palette';
import { StageScene, type Viewport } from '../stage-scene';
import { finale, flourish } from './flourishes';
import { cellAt, layOut } from './layout';
import { drawMarks, NO_MARKS, type Marks } from './marks';
import { Page } from './page';

/** What the scene tells whoever put it on the stage. */
export interface SudokuListener {
  tapped(cell: Cell): void;
  /** The board was laid out afresh, with its cells in this box. Any animation was dropped. */
  placed(cells: Box): void;
}

/** The Sudoku board. It draws views and plays events, and holds none of the game itself. */
export class SudokuScene extends StageScene implements Display<Sudoku> {
  private page: Page | null = null;
  private marks = NO_MARKS;
  /** The events of the view that is about to be drawn. */
  private pending: readonly GameEvent[] = [];

  constructor(
    private view: View,
    private readonly listener: SudokuListener | null,
  ) {
    super('Sudoku');
  }

  override prepare(): Promise<void> {
    return loadFonts();
  }

  create(): void {
    this.input.on(Phaser.Input.Events.POINTER_DOWN, (pointer: Phaser.Input.Pointer) => {
      const cell =
        this.page && cellAt(this.page.layout, this.cameras.main.getWorldPoint(pointer.x, pointer.y));
      if (cell !== null && (pointer.wasTouch || pointer.button === 0)) this.listener?.tapped(cell);
    });
  }

  draw(view: View): void {
    const { page, pending } = this;
    [this.view, this.pending] = [view, []];
    if (page === null) return;
    this.wake();
    this.tweens.killAll();
    page.draw(this.marks.isHidden ? null : view);
    drawMarks(page, view, this.marks);
    for (const event of pending) flourish(page, new Motion(this), event);
  }

  mark(marks: Marks): void {
    const isHidingChanged = marks.isHidden !== this.marks.isHidden;
    this.marks = marks;
    if (isHidingChanged) return this.draw(this.view);
    this.wake();
    if (this.page) drawMarks(this.page, this.view, marks);
  }

  async animate(events: readonly GameEvent[]): Promise<void> {
    const [page, [move]] = [this.page, events];
    if (page === null || !events.some(({ type }) => type === 'solved')) return void (this.pending = events);
    this.wake();
    this.tweens.killAll();
    const hand = move.type === 'revealed' ? 'revealed' : 'entered';
    page.draw({ ...this.view, wrong: [] });
    drawMarks(page, this.view, { ...NO_MARKS, isHidden: true });
    if ('completes' in move) page.write(move, hand);
    await finale(page, new Motion(this), 'cell' in move ? move.cell : 40);
  }

  protected override build({ width, height, ratio }: Viewport): void {
    this.page = new Page(this, layOut({ x: 0, y: 0, width, height }, ratio), ratio, true);
    this.draw(this.view);
    this.listener?.placed(this.page.layout.cells);
  }

  protected override tearDown(): void {
    this.page?.destroy();
    this.page = null;
  }
}
