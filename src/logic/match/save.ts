import { versionOf, type GameTypes, type Outcome, type Rules, type Seat } from './rules';

/** Marks a record or a file as one of Parlour's saved games. */
export const SAVE_FORMAT = 'parlour-save';

/** The version of the envelope, which is everything but the game's own states and moves. */
export const SAVE_VERSION = 1;

/** The owner of games played without an account. */
export const GUEST = 'guest';

/** Who sits in a seat. */
export type Player =
  | { readonly kind: 'human'; readonly name: string }
  | { readonly kind: 'bot'; readonly name: string; readonly level: string };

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
  readonly owner: string;
  readonly revision: number;
  readonly startedAt: number;
  readonly savedAt: number;
  readonly caption: string;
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

/** The small record that a finished game leaves beside its save. */
export interface GameResult extends Pick<Save, 'id' | 'owner' | 'game' | 'seats' | 'help' | 'startedAt'> {
  readonly version: number;
  readonly outcome: Outcome;
  readonly moves: number;
  readonly finishedAt: number;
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
    caption: '',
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

/** The result record of a finished game, or null while it goes on. */
export function resultOf(save: Save): GameResult | null {
  const { version, id, owner, game, seats, help, startedAt, outcome } = save;
  if (outcome === null) return null;
  const ending = { outcome, moves: save.log.length, finishedAt: save.savedAt };
  return { version, id, owner, game, seats, help, startedAt, ...ending };
}

/** The seat of the only human, who can be addressed as "you"; null with none or several. */
export function soleHuman(seats: readonly Player[]): Seat | null {
  const humans = seats.flatMap((player, seat) => (player.kind === 'human' ? [seat] : []));
  return humans.length === 1 ? humans[0] : null;
}
