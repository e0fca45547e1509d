import type { ReadonlySignal } from '@preact/signals';
import type { Frame } from '../../../logic/match/presenter';
import type { Lesson } from '../../../logic/games/sudoku/coach';
import type { Intent, Selection } from '../../../logic/games/sudoku/controls';
import type { Move, Sudoku } from '../../../logic/games/sudoku/types';
import type { ShownRefusal } from '../../cards/turn';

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

/** What the panel can see and ask for. */
export interface SudokuControls extends GridInput {
  readonly shown: ReadonlySignal<Frame<Sudoku>>;
  readonly refusal: ReadonlySignal<ShownRefusal | null>;
  readonly advice: ReadonlySignal<Advice | null>;
  /** Whether the coach is working out its next step. */
  readonly isAsking: ReadonlySignal<boolean>;
  readonly isPaused: ReadonlySignal<boolean>;
  /** The time played, in milliseconds. */
  readonly played: number;
  play(move: Move): void;
  /** Gives the coach's next stage. */
  ask(): void;
  dismissAdvice(): void;
  pause(isPaused: boolean): void;
}
