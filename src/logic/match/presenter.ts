import type { Frame } from '../host/protocol';
import type { GameTypes } from './rules';

/** What a presenter needs of a frame. One whose cause is `undone` is drawn at once. */
export type Presentable<G extends GameTypes> = Pick<Frame<G>, 'cause' | 'view' | 'events'>;

/** Something that shows a game: in the app, a scene. */
export interface Display<G extends GameTypes> {
  /** Draws everything from the view alone, abandoning any animation. */
  draw(view: G['view']): void;
  /** Plays events on top of what is drawn. It need not settle once abandoned. */
  animate(events: readonly G['event'][]): Promise<void>;
}

/** Shows changes one after another, so that the picture trails the state but always catches up. */
export class Presenter<G extends GameTypes, F extends Presentable<G> = Presentable<G>> {
  private queue: F[] = [];
  private waiting: (() => void)[] = [];
  private display: Display<G> | null = null;

  constructor(
    private shown: F,
    private readonly reached: (frame: F) => void,
    private readonly failed: (error: unknown) => void,
  ) {}

  get animating(): boolean {
    return this.queue.length > 0;
  }

  /** How many moves the picture has yet to show. */
  get backlog(): number {
    return this.queue.filter(({ cause }) => cause !== 'noted').length;
  }

  /** With no display, frames are reached at once. */
  attach(display: Display<G> | null): void {
    this.display = display;
    this.skip();
    display?.draw(this.shown.view);
  }

  push(frame: F): void {
    this.queue.push(frame);
    if (this.display === null || frame.cause === 'undone') this.skip();
    else if (this.queue.length === 1) void this.playFrom(frame, this.display);
  }

  /** Jumps to the latest state. Every frame is still reported, so no announcement is lost. */
  skip(): void {
    const skipped = this.queue;
    this.queue = [];
    this.arrive(skipped);
  }

  /** Settles once the picture has caught up. */
  idle(): Promise<void> {
    return this.animating ? new Promise((resolve) => this.waiting.push(resolve)) : Promise.resolve();
  }

  private async playFrom(first: F, display: Display<G>): Promise<void> {
    try {
      if (first.events.length > 0) await display.animate(first.events);
    } catch (error) {
      this.failed(error);
    }
    if (this.queue[0] !== first) return;
    this.queue.shift();
    const next = this.queue.at(0);
    this.arrive([first]);
    if (next && this.queue[0] === next) await this.playFrom(next, display);
  }

  private arrive(frames: readonly F[]): void {
    const last = frames.at(-1);
    if (last === undefined) return;
    this.shown = last;
    // Drawing the same position again would end a celebration, or a drag.
    if (frames.some(({ cause }) => cause !== 'noted')) this.display?.draw(last.view);
    for (const frame of frames) this.reached(frame);
    if (!this.animating) for (const resolve of this.waiting.splice(0)) resolve();
  }
}
