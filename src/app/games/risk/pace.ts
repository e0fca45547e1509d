import { computed, effect, signal } from '@preact/signals';
import { localNote } from '../../../platform/storage/local-notes';
import type { PaceControls } from '../../../ui/games/risk/controls';

/** A computer's turn is many moves, so even at 1× each goes by a little faster than a human's. */
export const COMPUTER_HASTE = 1.4;

// Small enough that the page stays responsive as it checks a batch, and shows progress between them.
const BATCH = 600;

/** Holds the computers' moves back while the game is paused or hidden, and lets many through while it is skipped. */
export class Pace implements PaceControls {
  readonly speed = signal(1);
  readonly paused = signal(false);
  readonly skipping = computed(() => this.toSkip.value > 0);
  /** Whether any turn has been skipped since a person here last moved. */
  readonly hasSkipped = signal(false);
  private readonly toSkip = signal(0);
  private readonly hidden = signal(document.hidden);
  private readonly stepping = signal(false);
  private readonly waiting = signal<((moves: number) => void) | null>(null);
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

  /** Settles with how many moves may now be made. An earlier wait is dropped, as its position has gone. */
  readonly wait = (): Promise<number> => new Promise((resolve) => (this.waiting.value = resolve));

  step(): void {
    this.paused.value = true;
    this.catchUp();
    this.stepping.value = true;
  }

  skip(moves = Infinity): void {
    if (moves > 0) this.catchUp();
    if (moves > 0) this.hasSkipped.value = true;
    this.toSkip.value = moves;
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
    const isHeld =
      (this.hidden.value && this.waitsWhileHidden) || (this.paused.value && !this.stepping.value);
    if (go === null || (isHeld && !this.skipping.value)) return;
    const batch = Math.min(this.toSkip.value, BATCH);
    this.toSkip.value -= batch;
    this.waiting.value = null;
    this.stepping.value = false;
    go(Math.max(batch, 1));
  }
}
