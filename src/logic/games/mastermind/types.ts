import type { Outcome } from '../../match/rules';
import type { Hint } from './coach';
import type { Draft, Intent } from './controls';

/** A row of pegs, a digit for each. It is text so that it keeps its leading zeros. */
export type Code = string;

/** The codes that a secret can be. A guess may always repeat a colour. */
export interface Space {
  readonly pegs: number;
  readonly colours: number;
  readonly repeats: boolean;
}

/** How many pegs of a guess are right, and how many more would be in another place. */
export interface Answer {
  readonly wellPlaced: number;
  readonly misplaced: number;
}

/** A guess and its answer. */
export interface Row extends Answer {
  readonly guess: Code;
}

/** Where the secret comes from: chance, the date, a person who sets it, or one who keeps it in mind and answers. */
export type Source = 'drawn' | 'daily' | 'set' | 'in-mind';

/** What is chosen at set-up. */
export interface Options extends Space {
  readonly tries: number;
  readonly source: Source;
  /** What decides a daily code. */
  readonly dailySeed?: number;
  /** Whether the secret is on show. */
  readonly isPractice: boolean;
  /** False for practice, and for a daily code that has been played before. */
  readonly isScored: boolean;
}

/** A game so far. Seat 0 breaks the code, and seat 1 makes it. */
export interface State extends Omit<Options, 'dailySeed'> {
  readonly phase: 'set' | 'guess' | 'answer';
  readonly secret: Code | null;
  readonly rows: readonly Row[];
  /** The guess that is waiting for a person's answer. */
  readonly asked: Code | null;
  readonly outcome: Outcome | null;
}

/** The same, with a null secret for anyone who may not know it. */
export type View = State;

/** A decision of either seat. */
export type Move =
  | { readonly type: 'set' | 'guess'; readonly code: Code }
  | ({ readonly type: 'answer' } & Answer)
  | { readonly type: 'give-up' };

/** What a move did. No event holds the secret until the game is over. */
export type GameEvent =
  | { readonly type: 'hidden' }
  | { readonly type: 'guessed'; readonly row: number; readonly guess: Code }
  | ({ readonly type: 'answered'; readonly row: number; readonly isFinal: boolean } & Answer)
  | { readonly type: 'ended'; readonly isSolved: boolean; readonly secret: Code | null };

/** Mastermind's types, as shared code takes them. */
export interface Mastermind {
  readonly options: Options;
  readonly state: State;
  readonly move: Move;
  readonly event: GameEvent;
  readonly view: View;
  readonly selection: Draft;
  readonly intent: Intent;
  readonly hint: Hint;
}
