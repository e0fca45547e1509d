import type { ReadonlySignal } from '@preact/signals';
import type { Intent, Selection } from '../../../logic/games/connect4/controls';
import type { Connect4 } from '../../../logic/games/connect4/types';
import type { Frame } from '../../../logic/match/presenter';
import type { Message } from '../../../logic/text/message';
import type { ShownRefusal } from '../../cards/turn';

/** What Connect 4's panel and mirror show, and what they can ask for. */
export interface Connect4Controls {
  /** The point in the game that the board has reached. */
  readonly shown: ReadonlySignal<Frame<Connect4>>;
  readonly selection: ReadonlySignal<Selection>;
  readonly refusal: ReadonlySignal<ShownRefusal | null>;
  /** What the coach was asked for and has to say. */
  readonly advice: ReadonlySignal<Message | null>;
  intend(intent: Intent): void;
  undo(): void;
  redo(): void;
  hint(): void;
}
