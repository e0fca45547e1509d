import * as v from 'valibot';
import type { Player } from '../match/players';
import type { GameTypes, Outcome, Rules, Seat } from '../match/rules';
import type { Save } from '../match/save';
import type { Result } from '../result';
import { wholeNumber, type Schema } from '../schema';
import type { Message } from '../text/message';

/** What can stop a game's time: the Pause button, a dialog over the board, or a page that is out of sight. */
export const INTERRUPTIONS = ['pause', 'dialog', 'hidden'] as const;

/** One of those. */
export type Interruption = (typeof INTERRUPTIONS)[number];

/** What a screen can ask of the host. `hint` only counts one, and `retry` asks a computer that failed to move again. */
export type Command<G extends GameTypes> =
  | { readonly type: 'move'; readonly move: G['move'] }
  | { readonly type: 'undo' | 'redo' | 'hint' | 'offer-draw' }
  | { readonly type: 'retry' }
  | { readonly type: 'answer'; readonly accepts: boolean }
  | { readonly type: 'hand-over'; readonly level: string }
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
export interface Offer {
  readonly kind: 'draw' | 'undo';
  readonly from: Seat;
  readonly waitingFor: readonly Seat[];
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
  /** Settles after the frames that the request led to. An offer settles once it has been answered. */
  send(request: Request<G>): Promise<Result<void>>;
  close(): void;
}

/** Checks a request, which may come from anywhere. */
export function requestSchema<G extends GameTypes>(rules: Rules<G>): Schema<Request<G>> {
  const move: Schema<unknown> = rules.moveSchema;
  return v.object({
    seat: v.nullable(wholeNumber()),
    revision: wholeNumber(),
    command: v.variant('type', [
      v.object({ type: v.literal('move'), move }),
      v.object({ type: v.picklist(['undo', 'redo', 'hint', 'offer-draw']) }),
      v.object({ type: v.literal('retry') }),
      v.object({ type: v.literal('answer'), accepts: v.boolean() }),
      v.object({ type: v.literal('hand-over'), level: v.string() }),
      v.object({ type: v.literal('interrupt'), by: v.picklist(INTERRUPTIONS), isOn: v.boolean() }),
    ]),
  });
}
