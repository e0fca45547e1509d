import type { ReadonlySignal, Signal } from '@preact/signals';

/** How fast the computers' turns go by. */
export interface PaceControls {
  readonly speed: Signal<number>;
  readonly paused: Signal<boolean>;
  readonly skipping: ReadonlySignal<boolean>;
  /** Lets one move through while paused. */
  step(): void;
  /** Skips the computers' turns until a person's, or for at most so many moves. With 0, stops skipping. */
  skip(moves?: number): void;
}
