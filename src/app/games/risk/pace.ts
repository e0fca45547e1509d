import { effect, signal } from '@preact/signals';
import { localNote } from '../../../platform/storage/local-notes';
import type { PaceControls } from '../../../ui/games/risk/controls';

/** A computer's turn is many moves, so even at 1× each goes by a little faster than a human's. */
export const COMPUTER_HASTE = 1.4;

/** Holds the computers' moves back while the game is paused, hidden or being skipped through. */
export class Pace implements PaceControls {
  readonly speed = signal(1);
  readonly paused = signal(false);
  readonly skipping = signal(false);
  private readonly hidden = signal(document.hidden);
  private readonly stepping = signal(false);
  private readonly waiting = signal<(() => void) | null>(null);
  private readonly leaving = new AbortController();

  /** The speed is remembered under `name`. `catchUp` ends the animation that is playing. */
  constructor(
    name: string,
    private readonly waitsWhileHidden: boolean,
    private readonly catchUp: () => void,
  ) {
    const lastSpeed = localNote(name);
    this.speed.value = Math.max(Number(lastSpeed.read()) || 1, 1);
    document.addEventListener('visibilitychange', () => this.noteVisibility(), this.leaving);
    const stops = [this.speed.subscribe((speed) => lastSpeed.write(speed)), effect(() => this.release())];
    for (const stop of stops) this.leaving.signal.addEventListener('abort', stop);
  }

  /** Settles when the next move may be made. An earlier wait is dropped, as its position has gone. */
  readonly wait = (): Promise<void> => new Promise((resolve) => (this.waiting.value = resolve));

  step(): void {
    this.paused.value = true;
    this.catchUp();
    this.stepping.value = true;
  }

  close(): void {
    this.leaving.abort();
  }

  private noteVisibility(): void {
    this.hidden.value = document.hidden;
    // A hidden page gets no frames, so an animation that play is waiting for would never end.
    if (!this.waitsWhileHidden) this.catchUp();
  }

  private release(): void {
    const go = this.waiting.value;
    if (
      go === null ||
      (this.hidden.value && this.waitsWhileHidden) ||
      this.skipping.value ||
      (this.paused.value && !this.stepping.value)
    )
      return;
    this.waiting.value = null;
    this.stepping.value = false;
    go();
  }
}
