import type { Draft, Intent } from '../../logic/mastermind/controls';
import type { GameEvent, Mastermind, View } from '../../logic/mastermind/types';
import type { Display } from '../../logic/match/presenter';
import { playSound } from '../../platform/sound';
import { Motion } from '../motion';
import { loadFonts } from '../palette';
import { StageScene, type Viewport } from '../stage-scene';
import { Case } from './case';
import { celebrate, liftShield, lowerShield, popIn } from './flourishes';
import { listenToHand } from './hand';
import { layOut, type Layout } from './layout';
import { boxInPlay, drawWorking } from './working';

/** What the scene tells whoever put it on the stage. */
export interface MastermindListener {
  /** Absent for a board that is only looked at, which has no tray. */
  readonly hand?: { pressed(): void; intend(intent: Intent): void };
  /** Whether it is a person who is breaking the code. */
  readonly isBreakerHuman?: boolean;
  /** The board was laid out afresh. Any animation was dropped. */
  readonly placed?: (layout: Layout) => void;
}

/** The Mastermind board. It is only ever given views, so it cannot show a secret that the player may not know. */
export class MastermindScene extends StageScene implements Display<Mastermind> {
  private board: Case | null = null;
  private draft: Draft | null = null;
  private pointedAt: number | null = null;
  private isAnimating = false;
  private owesConfetti = false;

  constructor(
    private view: View,
    private readonly listener: MastermindListener = {},
  ) {
    super('Mastermind');
  }

  override prepare(): Promise<void> {
    return loadFonts();
  }

  create(): void {
    const { hand } = this.listener;
    if (hand === undefined) return;
    listenToHand(this.input, {
      ...hand,
      now: () => this.board && this.draft && { board: this.board, view: this.view, draft: this.draft },
      stirred: () => this.wake(),
    });
  }

  draw(view: View): void {
    const { board, owesConfetti } = this;
    const isReshaped = (['pegs', 'colours', 'tries'] as const).some((size) => view[size] !== this.view[size]);
    [this.view, this.isAnimating, this.owesConfetti] = [view, false, false];
    if (isReshaped) return this.refit();
    if (board === null) return;
    this.tweens.killAll();
    board.draw(view);
    this.drawWorking(null);
    if (owesConfetti && view.outcome) celebrate(board, new Motion(this), Math.max(view.rows.length - 1, 0));
  }

  /** Shows the row that a person is making, or null while none is. */
  hold(draft: Draft | null): void {
    const before = this.draft;
    this.draft = draft;
    if (!this.isAnimating) this.drawWorking(before);
  }

  /** Outlines a row that has been played. */
  pointAt(row: number): void {
    this.pointedAt = row;
    this.drawWorking(null);
  }

  async animate(events: readonly GameEvent[]): Promise<void> {
    const [{ board }, motion] = [this, new Motion(this)];
    if (board === null) return;
    this.wake();
    this.tweens.killAll();
    this.isAnimating = true;
    for (const event of events) await this.show(board, motion, event);
  }

  refuse(): void {
    this.wake();
    if (this.board) void new Motion(this).shake(this.board.root, { x: 5, y: 0 }, 240);
  }

  protected override build({ width, height, ratio }: Viewport): void {
    const layout = layOut({ x: 0, y: 0, width, height }, this.view, this.listener.hand !== undefined);
    this.board = new Case(this, layout, ratio);
    this.draw(this.view);
    this.listener.placed?.(layout);
  }

  protected override tearDown(): void {
    this.board?.destroy();
    this.board = null;
  }

  private async show(board: Case, motion: Motion, event: GameEvent): Promise<void> {
    switch (event.type) {
      case 'hidden':
        // Against the computer, the person who set the secret goes on seeing it.
        return this.listener.isBreakerHuman ? lowerShield(board, motion) : undefined;
      case 'guessed': {
        const box = board.layout.rows[event.row];
        const wasMadeHere = this.draft !== null;
        drawWorking(board, motion, box, this.draft && { ...this.draft, pegs: [] }, null);
        const pegs = board.lay(event.guess, box);
        return wasMadeHere ? undefined : popIn(motion, pegs, 170);
      }
      case 'answered':
        return popIn(motion, board.answer(event, event.row), 130, 1.8);
      case 'ended':
        await liftShield(board, motion, event);
        this.owesConfetti = event.isSolved === (this.listener.isBreakerHuman ?? true);
        return playSound(this.owesConfetti ? 'win' : 'lose');
    }
  }

  private drawWorking(before: Draft | null): void {
    const { board, view, pointedAt } = this;
    this.wake();
    if (board === null) return;
    const box =
      pointedAt === null ? boxInPlay(board.layout, view) : (board.layout.rows.at(pointedAt) ?? null);
    drawWorking(board, new Motion(this), box, this.draft, before);
  }
}
