import type { Result } from '../result';
import type { Schema } from '../schema';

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
  setUp(options: G['options'], seed: number): Result<G['state']>;
  seatCount(state: G['state']): number;
  /** Null once the game is over. */
  toAct(state: G['state']): Seat | null;
  apply(state: G['state'], move: G['move']): Result<Step<G>>;
  /** What a seat may know; with no seat, what an onlooker may. */
  view(state: G['state'], seat: Seat | null): G['view'];
  outcome(state: G['state']): Outcome | null;
  /** Whether the event told a player something, such as a roll, that undo must not take back. */
  reveals(event: G['event']): boolean;
}

/** Rewrites a saved record from one version to the next. */
export type Migration = (record: Readonly<Record<string, unknown>>) => Record<string, unknown>;

/** The version of the saves that these rules write. */
export function versionOf(rules: { readonly migrations: readonly Migration[] }): number {
  return rules.migrations.length + 1;
}
