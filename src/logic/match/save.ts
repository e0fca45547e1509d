import * as v from 'valibot';
import { nameSchema, wholeNumber } from '../schema';
import type { Message } from '../text/message';
import type { Player } from './players';
import { versionOf, type GameTypes, type Outcome, type Rules, type Seat } from './rules';

/** Marks a record or a file as one of Parlour's saved games. */
export const SAVE_FORMAT = 'parlour-save';

/** The version of the envelope, which is everything but the game's own states and moves. */
export const SAVE_VERSION = 2;

/** The owner of games played without an account. */
export const GUEST = 'guest';

/** What a finished game earned each seat, and what the statistics need to know of it. */
export interface Score {
  readonly points: readonly number[];
  /** The id of the level, or the name of the map. Times are compared only within one. */
  readonly variant?: string;
  readonly guesses?: number;
  /** How many moves it had, where players count them otherwise than the log does. */
  readonly moves?: number;
  /** Anything else for History to say, such as the help that was used. Only the game knows their meaning. */
  readonly facts?: Readonly<Record<string, unknown>>;
  /** What an earlier release wrote in place of facts, if it could not be turned into them. */
  readonly oldNote?: string;
  /** Set where a person only watched the computer play, which is no contest. */
  readonly isWatched?: boolean;
  /** Set where the ending gave the answer away, so that no later ending of the game can earn more. */
  readonly isFinal?: boolean;
}

/** A score's variant and facts in words. Each is absent if there is nothing to say. */
export interface ScoreText {
  readonly variant?: Message;
  readonly note?: Message;
}

/** What a game needs of a score to put it into words. */
export type ScoreFacts = Pick<Score, 'variant' | 'facts'>;

/** Checks a score. */
export const scoreSchema = v.object({
  points: v.array(wholeNumber()),
  variant: v.optional(nameSchema),
  guesses: v.optional(wholeNumber()),
  moves: v.optional(wholeNumber()),
  facts: v.optional(v.record(v.string(), v.unknown())),
  oldNote: v.optional(v.string()),
  isWatched: v.optional(v.boolean()),
  isFinal: v.optional(v.boolean()),
});

/** A move, and the seat that made it. */
export interface Turn<G extends GameTypes> {
  readonly seat: Seat;
  readonly move: G['move'];
}

/** The score of a run of rematches. */
export interface Series {
  readonly wins: readonly number[];
  readonly draws: number;
}

/** A whole game, as it is stored and as it is exported. `docs/formats.md` describes each field. */
export interface Save<G extends GameTypes = GameTypes> {
  readonly format: typeof SAVE_FORMAT;
  readonly version: number;
  readonly game: string;
  readonly gameVersion: number;
  readonly id: string;
  readonly origin?: string;
  readonly owner: string;
  readonly revision: number;
  readonly startedAt: number;
  readonly savedAt: number;
  readonly played?: number;
  readonly turnTime?: number;
  readonly score?: Score;
  readonly seats: readonly Player[];
  readonly seed: number;
  readonly series: Series;
  readonly help: { readonly hints: number; readonly undos: number };
  readonly start: G['state'];
  readonly log: readonly Turn<G>[];
  readonly undone: readonly Turn<G>[];
  readonly undoFloor: number;
  readonly snapshot: G['state'];
  readonly outcome: Outcome | null;
}

/** What is decided before the first move. */
export interface Opening<G extends GameTypes> {
  readonly id: string;
  readonly now: number;
  readonly seed: number;
  readonly seats: readonly Player[];
  readonly start: G['state'];
  readonly series?: Series;
}

/** The save of a game in which nobody has moved yet. */
export function newSave<G extends GameTypes>(rules: Rules<G>, opening: Opening<G>): Save<G> {
  const { id, now, seed, seats, start } = opening;
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    game: rules.id,
    gameVersion: versionOf(rules),
    id,
    owner: GUEST,
    revision: 0,
    startedAt: now,
    savedAt: now,
    seats,
    seed,
    series: opening.series ?? { wins: seats.map(() => 0), draws: 0 },
    help: { hints: 0, undos: 0 },
    start,
    log: [],
    undone: [],
    undoFloor: 0,
    snapshot: start,
    outcome: rules.outcome(start),
  };
}

/** The match score, with this game counted if it is over. Being derived, it follows undo. */
export function matchScore({ series, outcome }: Pick<Save, 'series' | 'outcome'>): Series {
  if (outcome === null) return series;
  if (outcome.result === 'draw') return { ...series, draws: series.draws + 1 };
  return { ...series, wins: series.wins.with(outcome.winner, series.wins[outcome.winner] + 1) };
}

/** The id that a game began with. Its copies share it, so that it earns points only once. */
export function originOf({ id, origin }: Pick<Save, 'id' | 'origin'>): string {
  return origin ?? id;
}

/** The same game under a new id, which leaves the stored one as it is. */
export function copyOf<G extends GameTypes>(save: Save<G>, id: string): Save<G> {
  return { ...save, id, origin: originOf(save) };
}

/** The plies among these that people made, or all of them if people made none. */
export function preferHumanPlies(
  { seats }: Pick<Save, 'seats'>,
  plies: readonly number[],
  seatAt: (ply: number) => Seat,
): readonly number[] {
  const humanPlies = plies.filter((ply) => seats[seatAt(ply)].kind === 'human');
  return humanPlies.length > 0 ? humanPlies : plies;
}
