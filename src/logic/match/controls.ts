import type { Frame } from '../host/protocol';
import type { Message } from '../text/message';
import type { GameTypes } from './rules';

/** A game's types, with those of playing it at a screen. */
export interface PlayTypes extends GameTypes {
  /** What the player has lined up but not yet played. */
  readonly selection: object;
  /** What a player wants, whether they said it by pointer, key, button or screen reader. */
  readonly intent: unknown;
  readonly hint: { readonly text: Message };
}

/** What an intent leads to: the new selection, and perhaps a move or a refusal. */
export interface ControlResult<P extends PlayTypes> {
  readonly selection: P['selection'];
  readonly move?: P['move'];
  readonly refusal?: Message;
}

/** What a game's controls are told of the table. */
export interface Situation<P extends PlayTypes> extends Pick<Frame<P>, 'view' | 'seats' | 'toAct'> {
  /** Why nobody at this screen can move yet; null when someone can. */
  readonly wait: Message | null;
  /** Whether this is the same intent as the last, made again during its animation. */
  readonly isDoubleTap: boolean;
}

/** How a game turns intents into selections and moves. It is pure, so every kind of input behaves alike. */
export interface Controls<P extends PlayTypes> {
  firstSelection(frame: Frame<P>): P['selection'];
  respond(situation: Situation<P>, selection: P['selection'], intent: P['intent']): ControlResult<P>;
  /** What is left of a selection once the board shows a new position. */
  settle(frame: Frame<P>, selection: P['selection']): P['selection'];
  /** Whether an intent only points or looks, so that it neither skips an animation nor needs a game in play. */
  isPassive?(intent: P['intent']): boolean;
  /** Whether an intent that comes before the player's turn is kept until then. */
  mayWait?(frame: Frame<P>, intent: P['intent']): boolean;
  /** The selection that has a hint's move ready. `isAgain` if the player has asked for this hint before. */
  lineUp?(view: P['view'], selection: P['selection'], hint: P['hint'], isAgain: boolean): P['selection'];
}
