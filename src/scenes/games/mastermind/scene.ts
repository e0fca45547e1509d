import type { Draft, Intent } from '../../../logic/games/mastermind/controls';
import { BREAKER } from '../../../logic/games/mastermind/rules';
import type { GameEvent, Mastermind, View } from '../../../logic/games/mastermind/types';
import { playSound } from '../../../platform/sound';
import { Motion } from '../../effects/motion';
import { BoardScene, type BoardListener } from '../../stage/board-scene';
import { loadFonts } from '../../stage/palette';
import type { Viewport } from '../../stage/stage-scene';
import { celebrate, liftShield, lowerShield, popIn } from './animations';
import { Board } from './board';
import { boxInPlay, drawDraft } from './draft';
import { layOut, type Layout } from './layout';
import { listenToPointer } from './pointer';

/** The Mastermind board. It is only ever given views, so it cannot show a secret that the player may not know. */
export class MastermindScene extends BoardScene<Mastermind> {
  private board: Board | null = null;
  private draft: Draft | null = null;
  private pointedAt: number | null = null;

  constructor(
    view: View,
    private readonly listener: BoardListener<Intent, Layout> = {},
  ) {
    super('Mastermind', view);
  }

  override prepare(): Promise<void> {
    return loadFonts();
  }

  create(): void {
    const { intend, skip } = this.listener;
    if (intend === undefined) return;
    listenToPointer(this.input, {
      intend,
      skip,
      now: () => this.board && this.draft && { board: this.board, view: this.view, draft: this.draft },
      wake: () => this.wake(),
    });
  }

  /** Shows the row that a person is making, or null while none is. */
  mark(draft: Draft | null): void {
    const before = this.draft;
    this.draft = draft;
    if (!this.isAnimating) this.drawDraft(before);
  }

  /** Outlines a row that has been played. */
  pointAt(row: number): void {
    this.pointedAt = row;
    this.drawDraft(null);
  }

  override refuse(): void {
    this.rattle(this.board?.root, 5);
  }

  protected override isReshaped(before: View): boolean {
    return (['pegs', 'colours', 'tries'] as const).some((size) => before[size] !== this.view[size]);
  }

  protected override paint(): void {
    this.board?.draw(this.view);
    this.drawDraft(null);
  }

  protected override async play(events: readonly GameEvent[]): Promise<void> {
    const { board } = this;
    const motion = new Motion(this);
    this.tweens.killAll();
    if (board) for (const event of events) await this.show(board, motion, event);
  }

  protected override build({ width, height, ratio }: Viewport): void {
    const layout = layOut({ x: 0, y: 0, width, height }, this.view, this.listener.intend !== undefined);
    this.board = new Board(this, layout, ratio);
    this.draw(this.view);
    this.listener.placed?.(layout);
  }

  protected override tearDown(): void {
    this.board?.destroy();
    this.board = null;
  }

  private async show(board: Board, motion: Motion, event: GameEvent): Promise<void> {
    switch (event.type) {
      case 'hidden':
        // At a screen of their own, the person who set the secret goes on seeing it.
        return this.listener.isMine?.(BREAKER) ? lowerShield(board, motion) : undefined;
      case 'guessed': {
        const box = board.layout.rows[event.row];
        const wasMadeHere = this.draft !== null;
        drawDraft(board, motion, box, this.draft && { ...this.draft, pegs: [] }, null);
        const pegs = board.lay(event.guess, box);
        return wasMadeHere ? undefined : popIn(motion, pegs, 170);
      }
      case 'answered':
        return popIn(motion, board.answer(event, event.row), 130, 1.8);
      case 'ended': {
        const isCheered = event.isSolved === (this.listener.isMine?.(BREAKER) ?? true);
        await liftShield(board, motion, event);
        if (isCheered)
          this.afterDraw((later) => celebrate(board, later, Math.max(this.view.rows.length - 1, 0)));
        return playSound(isCheered ? 'win' : event.isSolved ? 'draw' : 'lose');
      }
    }
  }

  private drawDraft(before: Draft | null): void {
    const { board, view, pointedAt } = this;
    this.wake();
    if (board === null) return;
    const box =
      pointedAt === null ? boxInPlay(board.layout, view) : (board.layout.rows.at(pointedAt) ?? null);
    drawDraft(board, new Motion(this), box, this.draft, before);
  }
}
