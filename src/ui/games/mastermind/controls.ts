import type { ReadonlySignal } from '@preact/signals';
import type { Draft, Intent } from '../../../logic/games/mastermind/controls';
import type { Answer, Mastermind } from '../../../logic/games/mastermind/types';
import type { Frame } from '../../../logic/match/presenter';
import type { Message } from '../../../logic/text/message';
import type { ShownRefusal } from '../../cards/turn';

/** What Mastermind's panel and mirror show, and what they can ask for. */
export interface MastermindControls {
  /** The point in the game that the board has reached. */
  readonly shown: ReadonlySignal<Frame<Mastermind>>;
  /** The row that a person is making; null while none is. */
  readonly draft: ReadonlySignal<Draft | null>;
  readonly refusal: ReadonlySignal<ShownRefusal | null>;
  readonly advice: ReadonlySignal<Message | null>;
  /** Why the draft cannot be the secret, for a player who wants to be told. */
  readonly caution: ReadonlySignal<Message | null>;
  /** How many codes fit so far, where the computer is guessing. */
  readonly remaining: ReadonlySignal<number | null>;
  /** True from when a hint is asked for until the player next changes the row or its tools. */
  readonly isAdviceNew: ReadonlySignal<boolean>;
  intend(intent: Intent): void;
  answer(answer: Answer): void;
  undo(): void;
  hint(): void;
}
