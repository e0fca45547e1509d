import type { GameTypes } from '../../logic/match/rules';
import { Motion } from '../effects/motion';
import { StageScene, type Viewport } from './stage-scene';

/** A game's board, and a presenter's `Display`. It draws views and plays events, and holds none of the game itself. */
export abstract class BoardScene<G extends GameTypes, View = G['view']> extends StageScene {
  /** From an animation's start to the next draw. Marks that change meanwhile wait for that draw. */
  protected isAnimating = false;
  private encores: ((motion: Motion) => void)[] = [];

  constructor(
    key: string,
    protected view: View,
  ) {
    super(key);
  }

  draw(view: View): void {
    const [before, encores] = [this.view, this.encores];
    [this.view, this.isAnimating, this.encores] = [view, false, []];
    if (this.viewport === null) return;
    if (this.isReshaped?.(before)) return this.refit();
    this.wake();
    this.tweens.killAll();
    this.paint();
    for (const encore of encores) encore(new Motion(this));
  }

  async animate(events: readonly G['event'][]): Promise<void> {
    if (this.viewport === null) return;
    this.wake();
    this.isAnimating = true;
    await this.play(events);
  }

  override fit(viewport: Viewport): void {
    this.encores = [];
    super.fit(viewport);
  }

  /** Plays something over the next view that is drawn, so that it holds up neither the panels nor the next move. */
  protected afterDraw(encore: (motion: Motion) => void): void {
    this.encores.push(encore);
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
