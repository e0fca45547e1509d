import type { Player } from '../match/players';
import type { GameTypes, Outcome, Seat } from '../match/rules';
import type { Save } from '../match/save';
import type { Result } from '../result';
import type { Message } from '../text/message';

/** What can stop a game's time: the Pause button, a dialog over the board, or a page that is out of sight. */
export const INTERRUPTIONS = ['pause', 'dialog', 'hidden'] as const;

/** One of those. */
export type Interruption = (typeof INTERRUPTIONS)[number];

/** A command that others may have to agree to. A hand-over is of the sender's own seat, unless it names another. */
export type Proposal =
  | { readonly type: 'undo' }
  | { readonly type: 'offer-draw' }
  | { readonly type: 'hand-over'; readonly level: string; readonly seat?: Seat };

/** What a screen can ask of the host. `hint` only counts one, and `retry` asks a computer that failed to move again. */
export type Command<G extends GameTypes> =
  | { readonly type: 'move'; readonly move: G['move'] }
  | { readonly type: 'redo' | 'hint' | 'take-back' }
  | Proposal
  | { readonly type: 'retry' }
  | { readonly type: 'answer'; readonly accepts: boolean }
  | { readonly type: 'interrupt'; readonly by: Interruption; readonly isOn: boolean };

/** A command, with the seat that it is from and the revision that the sender had seen. */
export interface Request<G extends GameTypes> {
  /** Null from a screen that only watches. */
  readonly seat: Seat | null;
  readonly revision: number;
  readonly command: Command<G>;
}

/** A player, as one screen knows them. `isMine` says that they play at that screen. */
export type SeatedPlayer = Player & { readonly isMine: boolean };

/** Something that one seat has proposed, and the seats that have yet to answer. */
export type Offer = { readonly from: Seat; readonly waitingFor: readonly Seat[] } & (
  | { readonly kind: 'draw' | 'undo' }
  | { readonly kind: 'hand-over'; readonly seat: Seat; readonly level: string }
);

/** What a host on a server knows of the people at its table. */
export interface OnlinePlay {
  readonly allowsHints: boolean;
  /** How many milliseconds of a seat's turn are put down to the network. */
  lagOf(seat: Seat): number;
  /** How many milliseconds a seat has been without a screen; null while it has one. */
  awayFor(seat: Seat): number | null;
}

/** A stopwatch's reading when the frame was sent, in milliseconds. */
export interface Reading {
  readonly elapsed: number;
  readonly isRunning: boolean;
}

/** All that a screen is told of a game at one moment. */
export interface Frame<G extends GameTypes = GameTypes> extends Pick<
  Save,
  'id' | 'startedAt' | 'series' | 'help'
> {
  /** `noted` is a change that leaves the position as it was. */
  readonly cause: 'opened' | 'played' | 'undone' | 'redone' | 'noted';
  /** It rises whenever the position changes. */
  readonly revision: number;
  readonly origin: string;
  readonly seats: readonly SeatedPlayer[];
  readonly view: G['view'];
  /** What led here from the frame before. */
  readonly events: readonly G['event'][];
  /** Every event so far, on opening and after an undo, in a game that keeps a history. */
  readonly history: readonly G['event'][] | null;
  readonly toAct: Seat | null;
  readonly outcome: Outcome | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Whether anyone at this screen has made a move. */
  readonly hasMoved: boolean;
  readonly offer: Offer | null;
  /** Why this screen's latest offer came to nothing, until the next move or offer. */
  readonly declined: Message | null;
  /** Whether a server hosts the game, so that no screen can pause it. */
  readonly isOnline: boolean;
  readonly allowsHints: boolean;
  readonly isPaused: boolean;
  readonly played: Reading;
  readonly turnTime: Reading;
  /** Why the computer could not move, until it is asked again. */
  readonly botFault: Message | null;
  /** The whole game, once it is over and has no secrets left. */
  readonly record: Save<G> | null;
}

/** A screen's link to the host: a function call in this page, or a socket. */
export interface Connection<G extends GameTypes> {
  /** The latest frame. */
  readonly frame: Frame<G>;
  /** Hears of every later frame, in order. */
  listen(listener: (frame: Frame<G>) => void): void;
  /** Settles after the frames that the request led to. */
  send(request: Request<G>): Promise<Result<void>>;
  close(): void;
}
