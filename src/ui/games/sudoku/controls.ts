import type { ReadonlySignal } from '@preact/signals';
import type { Lesson } from '../../../logic/games/sudoku/coach';
import type { Intent, Selection } from '../../../logic/games/sudoku/controls';

/** What the board's mirror and the pad can see and ask for, in a game or while a puzzle is typed in. */
export interface GridInput {
  readonly selection: ReadonlySignal<Selection>;
  intend(intent: Intent): void;
}

/** A lesson, and how many of its stages have been given. */
export interface Advice {
  readonly lesson: Lesson;
  readonly stage: number;
}

/** The coach, whose hints come in stages. */
export interface CoachControls {
  readonly advice: ReadonlySignal<Advice | null>;
  /** Whether it is working out its next step. */
  readonly isAsking: ReadonlySignal<boolean>;
  /** Gives the next stage. */
  ask(): void;
  dismiss(): void;
}
