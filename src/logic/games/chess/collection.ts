import { MAX_NAME_LENGTH } from '../../match/link';
import type { Player } from '../../match/players';
import { newSave, type Save } from '../../match/save';
import { accept, refuse, type Result } from '../../result';
import { withoutBidiControls } from '../../text/words';
import { endingOnBoard } from './endings';
import { lineOf } from './line';
import { readGame, type ReadGame } from './pgn';
import type { WrittenGame } from './pgn-text';
import { chess } from './rules';
import type { ChessGame } from './types';

/** A game of a file, as a list shows it. */
export interface Listing {
  /** Its place in the file, from 0. */
  readonly place: number;
  readonly players: string;
  readonly about: string;
  /** Why it cannot be opened, if it cannot. */
  readonly fault: string | null;
}

/** Some of the games that match a search, and how many do. */
export interface Page {
  readonly listings: readonly Listing[];
  readonly matches: number;
}

/** The id of every game that comes from PGN. */
export const IMPORTED = 'imported';

/** The most plies that a game may have if it is to be reviewed. */
export const MAX_REVIEW_PLIES = 4000;

const LONGEST_TAG = 80;

/** The first `count` games whose names, event or date hold every word of a search. Only those are played through. */
export function pageOf(games: readonly WrittenGame[], search: string, count: number): Page {
  const words = folded(search).split(/\s+/).filter(Boolean);
  const places = [...games.keys()].filter((place) => {
    const text =
      words.length > 0 ? folded(`${namesIn(games[place]).join(' ')} ${aboutOf(games[place])}`) : '';
    return words.every((word) => text.includes(word));
  });
  const listings = places.slice(0, count).map((place) => {
    const [game, read] = [games[place], reviewable(games[place])];
    return {
      place,
      players: game.isPosition ? 'A position' : namesIn(game).join(' – '),
      about: aboutOf(game),
      fault: read.ok ? null : read.reason,
    };
  });
  return { listings, matches: places.length };
}

/** A game of a file as a save to be reviewed. It is never stored, and its caption has its result, event and date. */
export function saveOf(game: WrittenGame): Result<Save<ChessGame>> {
  const read = reviewable(game);
  if (!read.ok) return read;
  const { start, moves, isChess960 } = read.value;
  const played = { ...lineOf(start, moves), white: 0, control: null, isChess960, isCustom: true };
  if (moves.length === 0 && !game.tags.has('FEN')) return refuse('It has no moves.');
  const seats = namesIn(game).map((name): Player => ({ kind: 'human', name }));
  const tags = [...new Map([...game.tags, ['Result', game.result]])];
  const state = { ...played, tags, outcome: endingOnBoard(played) };
  return accept({
    ...newSave(chess, { id: IMPORTED, now: 0, seed: 0, seats, start: state }),
    caption: aboutOf(game),
  });
}

function reviewable(game: WrittenGame): Result<ReadGame> {
  return game.moves.length > MAX_REVIEW_PLIES
    ? refuse(`It is longer than a review’s limit of ${(MAX_REVIEW_PLIES / 2).toLocaleString('en')} moves.`)
    : readGame(game);
}

function tagOf({ tags }: WrittenGame, name: string): string {
  return withoutBidiControls(tags.get(name) ?? '')
    .slice(0, LONGEST_TAG)
    .replace(/^[?*.-]+$|(?:\.\?\?)+$/g, '');
}

function namesIn(game: WrittenGame): string[] {
  return ['White', 'Black'].map((side) => tagOf(game, side).slice(0, MAX_NAME_LENGTH) || side);
}

function aboutOf(game: WrittenGame): string {
  return [game.result.replace('*', ''), tagOf(game, 'Event'), tagOf(game, 'Date')]
    .filter(Boolean)
    .join(' · ');
}

function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
