import { effect, signal } from '@preact/signals';
import { jotter } from '../../platform/jotter';
import type { PaceControls } from '../../ui/risk/controls';

const lastSpeed = jotter('risk-speed');

/** Holds the computers' moves back while the game is paused, hidden or being skipped through. */
export class Pace implements PaceControls {
  readonly speed = signal(Math.min(Math.max(Number(lastSpeed.read()) || 1, 1), 16));
  readonly paused = signal(false);
  readonly skipping = signal(false);
  private readonly hidden = signal(document.hidden);
  private readonly stepping = signal(false);
  private readonly waiting = signal<(() => void) | null>(null);
  private readonly leaving = new AbortController();

  constructor() {
    document.addEventListener('visibilitychange', () => (this.hidden.value = document.hidden), this.leaving);
    const stops = [this.speed.subscribe((speed) => lastSpeed.write(speed)), effect(() => this.release())];
    for (const stop of stops) this.leaving.signal.addEventListener('abort', stop);
  }

  /** Settles when the next move may be made. An earlier wait is dropped, as its position has gone. */
  readonly wait = (): Promise<void> => new Promise((resolve) => (this.waiting.value = resolve));

  step(): void {
    this.paused.value = true;
    this.stepping.value = true;
  }

  close(): void {
    this.leaving.abort();
  }

  private release(): void {
    const go = this.waiting.value;
    if (
      go === null ||
      this.hidden.value ||
      this.skipping.value ||
      (this.paused.value && !this.stepping.value)
    )
      return;
    this.waiting.value = null;
    this.stepping.value = false;
    go();
  }
}
