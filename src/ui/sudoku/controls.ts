import type { ReadonlySignal } from '@preact/signals';
import type { Frame } from '../../logic/match/presenter';
import type { Lesson } from '../../logic/sudoku/coach';
import type { Intent, Selection } from '../../logic/sudoku/controls';
import type { Move, Sudoku } from '../../logic/sudoku/types';
import type { Rebuff } from '../cards/turn';

/** What the board's mirror and the pad can see and ask for, in a game or while a puzzle is typed in. */
export interface Pencil {
  readonly selection: ReadonlySignal<Selection>;
  intend(intent: Intent): void;
}

/** A lesson, and how many of its stages have been given. */
export interface Advice {
  readonly lesson: Lesson;
  readonly stage: number;
}

/** What the panel can see and ask for. */
export interface SudokuControls extends Pencil {
  readonly shown: ReadonlySignal<Frame<Sudoku>>;
  readonly rebuff: ReadonlySignal<Rebuff | null>;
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
