import type { ReadonlySignal } from '@preact/signals';
import type { Command, Frame } from '../../logic/host/protocol';
import type { PlayTypes } from '../../logic/match/controls';
import type { Seat } from '../../logic/match/rules';
import type { Message } from '../../logic/text/message';
import type { ShownRefusal } from '../cards/turn';

/** What any game's panels and mirror can see, and what they can ask for. */
export interface PlayControls<P extends PlayTypes> {
  /** The point in the game that the board has reached. Panels show this, so they never spoil an animation. */
  readonly shown: ReadonlySignal<Frame<P>>;
  /** The game as it stands, which the board may trail. */
  readonly latest: ReadonlySignal<Frame<P>>;
  /** Every event up to the frame on show, in a game that keeps a history. It grows in place until an undo. */
  readonly history: readonly P['event'][] | null;
  readonly selection: ReadonlySignal<P['selection']>;
  readonly refusal: ReadonlySignal<ShownRefusal | null>;
  readonly hints: HintControls<P>;
  /** `accepted` is called unless it was refused or ignored. */
  intend(intent: P['intent'], accepted?: () => void): void;
  /** Makes the move of the seat to act. */
  play(move: P['move']): void;
  select(change: Partial<P['selection']>): void;
  pause(isPaused: boolean): void;
  /** Sends a command from a seat, by default the one to act. True unless it was refused. */
  command(command: Command<P>, seat?: Seat): Promise<boolean>;
  /** The time played, or that of this turn, in milliseconds. */
  elapsed(stopwatch: 'played' | 'turnTime'): number;
}

/** The coach's side of the same. */
export interface HintControls<P extends PlayTypes> {
  readonly hint: ReadonlySignal<P['hint'] | null>;
  /** The hint's text, or why it is not there yet. */
  readonly advice: ReadonlySignal<Message | null>;
  ask(): void;
  /** Takes the hint away. */
  close(): void;
}
