import { MAX_NAME_LENGTH } from '../../match/options';
import { human, playerName, type Player } from '../../match/players';
import { newSave, type Save } from '../../match/save';
import { accept, refuse, type Result } from '../../result';
import { msg, type Message } from '../../text/message';
import { withoutBidiControls } from '../../text/words';
import { endingOnBoard } from './endings';
import { sequenceOf } from './move-sequence';
import { readGame, type ReadGame } from './pgn';
import { readResult } from './pgn-results';
import type { WrittenGame } from './pgn-text';
import { chess } from './rules';
import type { ChessGame, State } from './types';

/** A game of a file, as a list shows it. */
export interface Listing {
  /** Its place in the file, from 0. */
  readonly place: number;
  readonly players: Message;
  readonly about: string;
  /** Why it cannot be opened, if it cannot. */
  readonly fault: Message | null;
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
      words.length > 0
        ? folded(
            `${seatsOf(games[place])
              .map(({ name }) => name)
              .join(' ')} ${aboutOf(games[place])}`,
          )
        : '';
    return words.every((word) => text.includes(word));
  });
  const listings = places.slice(0, count).map((place) => {
    const game = games[place];
    const read = reviewable(games[place]);
    return {
      place,
      players: game.isPosition ? msg('A position') : pairingOf(game),
      about: aboutOf(game),
      fault: read.ok ? null : read.reason,
    };
  });
  return { listings, matches: places.length };
}

/** A game of a file as a save to be reviewed. It is never stored. */
export function saveOf(game: WrittenGame): Result<Save<ChessGame>> {
  const read = reviewable(game);
  if (!read.ok) return read;
  const { start, moves, isChess960 } = read.value;
  const played = { ...sequenceOf(start, moves), white: 0, control: null, isChess960, isCustom: true };
  if (moves.length === 0 && !game.tags.has('FEN')) return refuse(msg('It has no moves.'));
  const tags = [...new Map([...game.tags, ['Result', game.result]])];
  const state = { ...played, tags, outcome: endingOnBoard(played) };
  return accept(newSave(chess, { id: IMPORTED, now: 0, seed: 0, seats: seatsOf(game), start: state }));
}

/** The result, event and date that an imported game came with. Empty for any other game. */
export function aboutImported(state: State): string {
  const tags = new Map(state.tags);
  return aboutOf({ tags, result: readResult(tags.get('Result')) });
}

function reviewable(game: WrittenGame): Result<ReadGame> {
  return game.moves.length > MAX_REVIEW_PLIES
    ? refuse(
        msg('It is longer than a review’s limit of {limit, plural, one {# move} other {# moves}}.', {
          limit: MAX_REVIEW_PLIES / 2,
        }),
      )
    : readGame(game);
}

function tagOf({ tags }: Pick<WrittenGame, 'tags'>, name: string): string {
  return withoutBidiControls(tags.get(name) ?? '')
    .slice(0, LONGEST_TAG)
    .replace(/^[?*.-]+$|(?:\.\?\?)+$/g, '');
}

function seatsOf(game: WrittenGame): Player[] {
  const nameIn = (tag: string): string => tagOf(game, tag).slice(0, MAX_NAME_LENGTH);
  return [human(nameIn('White'), 'white'), human(nameIn('Black'), 'black')];
}

function pairingOf(game: WrittenGame): Message {
  const [white, black] = seatsOf(game).map(playerName);
  return msg('{white} – {black}', { white, black });
}

function aboutOf(game: Pick<WrittenGame, 'tags' | 'result'>): string {
  return [game.result.replace('*', ''), tagOf(game, 'Event'), tagOf(game, 'Date')]
    .filter(Boolean)
    .join(' · ');
}

function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
