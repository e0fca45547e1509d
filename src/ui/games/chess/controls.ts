import type { ReadonlySignal } from '@preact/signals';
import type { Color } from 'chessops/types';
import type { Intent, Selection } from '../../../logic/games/chess/controls';
import type { ChessGame, State } from '../../../logic/games/chess/types';
import type { Frame } from '../../../logic/match/presenter';
import type { Message } from '../../../logic/text/message';
import type { ShownRefusal } from '../../cards/turn';

/** A board whose moves can be stepped through. */
export interface BoardControls {
  /** The position on show. */
  readonly view: ReadonlySignal<State>;
  readonly bottom: ReadonlySignal<Color>;
  readonly isFacing: ReadonlySignal<boolean>;
  flip(): void;
}

/** What Chess's panel and mirror show, and what they can ask for. */
export interface ChessControls {
  /** The point in the game that the board has reached. */
  readonly shown: ReadonlySignal<Frame<ChessGame>>;
  readonly board: BoardControls;
  readonly selection: ReadonlySignal<Selection>;
  readonly refusal: ReadonlySignal<ShownRefusal | null>;
  readonly advice: ReadonlySignal<Message | null>;
  readonly isPaused: ReadonlySignal<boolean>;
  /** What each side has left; null with no clock. */
  readonly times: ReadonlySignal<Readonly<Record<Color, number | null>>>;
  /** True unless it was refused. */
  intend(intent: Intent): boolean;
  /** Shows the position after so many plies. */
  goTo(count: number): void;
  undo(): void;
  redo(): void;
  hint(): void;
  claim(): void;
  offerDraw(): void;
  resign(): void;
  pause(isPaused: boolean): void;
}
