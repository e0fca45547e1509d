import type { Outcome, Seat } from '../../match/rules';
import type { HintWithValues } from './column-values';
import type { Intent, Selection } from './controls';

/** A counter. Red is seat 0 and yellow is seat 1. */
export type Colour = 'red' | 'yellow';

/** A Time Bomb, with the number of turns until it goes off. */
export interface Bomb {
  readonly fuse: number;
}

/** Whatever can fill a cell. */
export type Piece = Colour | Bomb;

/** A cell, counted from 0 at the bottom left. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** A piece and where it is. */
export interface Placed<P extends Piece = Piece> extends Cell {
  readonly piece: P;
}

/** The board's size, and how many in a row win. */
export interface Shape {
  readonly width: number;
  readonly height: number;
  readonly line: number;
}

/** The pieces in play. Each column is a stack from the bottom up, so nothing can float. */
export interface Board extends Shape {
  readonly columns: readonly (readonly Piece[])[];
}

/** The two moves that each player has once a game. */
export type Special = 'blitz' | 'bomb';

/** The specials that a player still holds. */
export type Stock = Readonly<Record<Special, boolean>>;

/** What is chosen at set-up. */
export interface Options extends Shape {
  readonly specials: boolean;
  readonly first: Seat | 'random';
}

/** A position. Nothing in it is secret, so it is also every seat's view. */
export interface State extends Board {
  readonly specials: boolean;
  readonly turn: Seat;
  readonly stock: readonly Stock[];
  readonly lastDrop: Cell | null;
  readonly outcome: Outcome | null;
}

/** A turn: a counter, a Blitz or a Time Bomb, in a column counted from 0. */
export interface Move {
  readonly kind: 'drop' | Special;
  readonly column: number;
}

/** A player giving up, which they may do on either's turn. */
export interface Resignation {
  readonly kind: 'resign';
  readonly seat: Seat;
}

/** An unbroken run of one colour that is long enough to win. */
export interface WinningLine {
  readonly colour: Colour;
  readonly cells: readonly Cell[];
}

/** One bomb going off, and the counters that it takes with it. */
export interface Blast extends Cell {
  readonly cleared: readonly Placed<Colour>[];
}

/** A piece dropping into the gap that a blast left. */
export interface Fall {
  readonly column: number;
  readonly from: number;
  readonly to: number;
}

/** What a turn did, in the order in which to show it. */
export type GameEvent =
  | ({ readonly type: 'dropped'; readonly seat: Seat } & Placed)
  | {
      readonly type: 'blitzed';
      readonly seat: Seat;
      readonly column: number;
      readonly cleared: readonly Piece[];
    }
  | { readonly type: 'ticked'; readonly bombs: readonly Placed<Bomb>[] }
  | { readonly type: 'exploded'; readonly blasts: readonly Blast[] }
  | { readonly type: 'fell'; readonly falls: readonly Fall[] }
  | { readonly type: 'resigned'; readonly seat: Seat }
  | { readonly type: 'ended'; readonly lines: readonly WinningLine[] };

/** The event of one type. */
export type EventOf<T extends GameEvent['type']> = Extract<GameEvent, { type: T }>;

/** Connect 4's types, as shared code takes them. */
export interface Connect4 {
  readonly options: Options;
  readonly state: State;
  readonly move: Move | Resignation;
  readonly event: GameEvent;
  readonly view: State;
  readonly selection: Selection;
  readonly intent: Intent;
  readonly hint: HintWithValues;
}
