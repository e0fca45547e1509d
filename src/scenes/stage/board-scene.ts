import type { GameTypes, Seat } from '../../logic/match/rules';
import { Motion } from '../effects/motion';
import type { Box } from './box';
import { StageScene, type Viewport } from './stage-scene';

/** What a board tells, and asks of, whoever put it on the stage. A board that is only looked at needs none of it. */
export interface BoardListener<Intent, Layout = Box> {
  readonly intend?: (intent: Intent) => void;
  /** The player has touched the board, and so has seen enough of its animation. */
  readonly skip?: () => void;
  /** Whether a seat is played at this screen, so that its win is one to cheer. */
  readonly isMine?: (seat: Seat) => boolean;
  /** The board was laid out afresh. Any animation was dropped. */
  readonly placed?: (layout: Layout) => void;
}

/** A game's board, and a presenter's `Display`. It draws views and plays events, and holds none of the game itself. */
export abstract class BoardScene<G extends GameTypes, View = G['view']> extends StageScene {
  /** From an animation's start to the next draw. Marks that change meanwhile wait for that draw. */
  protected isAnimating = false;
  private effects: ((motion: Motion) => void)[] = [];

  constructor(
    key: string,
    protected view: View,
  ) {
    super(key);
  }

  draw(view: View): void {
    const before = this.view;
    const effects = this.effects.splice(0);
    this.view = view;
    this.isAnimating = false;
    if (this.viewport === null) return;
    if (this.isReshaped?.(before)) return this.refit();
    this.wake();
    this.tweens.killAll();
    this.paint();
    for (const effect of effects) effect(new Motion(this));
  }

  async animate(events: readonly G['event'][]): Promise<void> {
    if (this.viewport === null) return;
    this.wake();
    this.isAnimating = true;
    await this.play(events);
  }

  override fit(viewport: Viewport): void {
    this.effects = [];
    super.fit(viewport);
  }

  /** Shows that a move was refused. */
  refuse?(): void;

  /** Plays something over the next view that is drawn, so that it holds up neither the panels nor the next move. */
  protected afterDraw(effect: (motion: Motion) => void): void {
    this.effects.push(effect);
  }

  /** The small shake of a refused move. */
  protected rattle(body: { x: number; y: number } | undefined, strength: number): void {
    this.wake();
    if (body) void new Motion(this).shake(body, { x: strength, y: 0 }, 240);
  }

  /** Whether the view needs another layout than the one before it. */
  protected isReshaped?(before: View): boolean;

  /** Shows the view, and nothing that an animation left behind. */
  protected abstract paint(): void;

  protected abstract play(events: readonly G['event'][]): Promise<void>;
}
