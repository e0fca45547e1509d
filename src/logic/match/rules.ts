import type { Result } from '../result';
import type { Schema } from '../schema';
import type { Player } from './players';
import type { Seed } from './random';

/** A place at the table, counted from 0. */
export type Seat = number;

/** How a game ended. Each game has its own words for `reason`. */
export type Outcome =
  | { readonly result: 'win'; readonly winner: Seat; readonly reason: string }
  | { readonly result: 'draw'; readonly reason: string };

/** The types that make up one game, so that shared code needs only one type parameter. */
export interface GameTypes {
  readonly options: unknown;
  readonly state: unknown;
  readonly move: unknown;
  readonly event: unknown;
  readonly view: unknown;
}

/** What a legal move leads to: the new state, and what to show on the way there. */
export interface Step<G extends GameTypes> {
  readonly state: G['state'];
  readonly events: readonly G['event'][];
}

/** Everything that shared code knows about a game. States are plain JSON and are never mutated. */
export interface Rules<G extends GameTypes> {
  readonly id: string;
  /** One upgrade for each past version of this game's saves, oldest first. */
  readonly migrations: readonly Migration[];
  readonly stateSchema: Schema<G['state']>;
  readonly moveSchema: Schema<G['move']>;
  setUp(options: G['options'], seed: Seed): Result<G['state']>;
  seatCount(state: G['state']): number;
  /** Null once the game is over. */
  toAct(state: G['state']): Seat | null;
  apply(state: G['state'], move: G['move']): Result<Step<G>>;
  /** What a seat may know; with no seat, what an onlooker may. */
  view(state: G['state'], seat: Seat | null): G['view'];
  /** What the replay of a finished game shows, if that is more than an onlooker saw. */
  hindsight?(state: G['state']): G['view'];
  outcome(state: G['state']): Outcome | null;
  /** Whether the event told a player something, such as a roll, that undo must not take back. */
  reveals(event: G['event']): boolean;
  /** The seats that may make a move, where that is not simply the one to act. With none, only the host may. */
  senders?(state: G['state'], move: G['move']): readonly Seat[] | undefined;
  /** What a seat is told of a step. Without this, every event is public. A history opens with a step that changes nothing. */
  viewEvents?(before: G['state'], step: Step<G>, seat: Seat | null): readonly G['event'][];
  /** Whether each seat sees its own part of the board, so that people at one screen must take turns to look. */
  hidesBoard?(state: G['state']): boolean;
  /** Whether a screen that joins or reloads needs every event so far, for a log or a chart. */
  readonly keepsHistory?: boolean;
  readonly clock?: ClockRules<G>;
  /** The move that the host makes once every seat has agreed to a draw. */
  readonly agreedDraw?: G['move'];
  /** The move and the new player for a seat that is handed to the computer; null if that level cannot take it. */
  handOver?(
    player: Player,
    seat: Seat,
    level: string,
    state: G['state'],
  ): { move: G['move']; player: Player } | null;
  /** The move that gives such a seat back to its person. */
  takeBack?(seat: Seat): G['move'];
  /** Whether a seat takes no more part in a game that goes on, so that nobody waits for its answer. */
  isOut?(view: G['view'], seat: Seat): boolean;
}

/** How a game is timed. The rules never read a clock: the host writes the time into each move. */
export interface ClockRules<G extends GameTypes> {
  /** How many milliseconds this turn may last; null while no clock is running. */
  allowance(state: G['state']): number | null;
  /** The move as it is logged, with the time that the host measured in place of any that it claimed. */
  timed(state: G['state'], move: G['move'], spent: number): G['move'];
  /** The move that the host makes when the allowance has run out. */
  readonly timeUp: G['move'];
}

/** Rewrites a saved record from one version to the next. */
export type Migration = (record: Readonly<Record<string, unknown>>) => Record<string, unknown>;

/** The version of the saves that these rules write. */
export function versionOf(rules: { readonly migrations: readonly Migration[] }): number {
  return rules.migrations.length + 1;
}
