import { LinkReader, type Query } from '../../match/link';
import { computer, human, type Player } from '../../match/players';
import type { Save } from '../../match/save';
import type { Account } from '../../players/accounts';
import { msg, type Message } from '../../text/message';
import { IMPORTED } from './collection';
import { LEVELS, type Level } from './engine/levels';
import { impliesChess960 } from './fen-text';
import { colourToMove, fenAt, seatOf } from './move-sequence';
import { chess } from './rules';
import { engineFault, readStart } from './starts';
import type { ChessGame, Options, State } from './types';

/** Who can sit opposite the first player. */
export const OPPONENTS = ['human', ...LEVELS] as const;

/** Who can take White. */
export const WHITES = ['first', 'second', 'random'] as const;

/** The positions that a game can start from. */
export const STARTS = ['usual', 'chess960', 'fen'] as const;

/** The minutes that a clock may start with, of which 0 is no clock, and the seconds that a move may add. */
export const CLOCK = { minutes: { min: 0, max: 180 }, increment: { min: 0, max: 60 } } as const;

const LONGEST_FEN = 200;
const SPARRING_PARTNER: Level = '5';

/** The set-up form. Its keys are also the query parameters of a link to it. */
export interface SetUp {
  readonly first: string;
  readonly second: string;
  readonly opponent: (typeof OPPONENTS)[number];
  readonly white: (typeof WHITES)[number];
  readonly minutes: number;
  readonly increment: number;
  readonly start: (typeof STARTS)[number];
  readonly fen: string;
  /** Whether the FEN castles as Chess960 does. */
  readonly fen960: boolean;
}

/** The form filled in from a link, and what was wrong with the link. An empty query gives the defaults. */
export function readSetUp(query: Query): { readonly setUp: SetUp; readonly faults: readonly Message[] } {
  const link = new LinkReader(query);
  const fen = link.text('fen', LONGEST_FEN, '');
  const setUp: SetUp = {
    first: link.name('first', ''),
    second: link.name('second', ''),
    opponent: link.choice('opponent', OPPONENTS, '2'),
    white: link.choice('white', WHITES, 'first'),
    minutes: link.integer('minutes', CLOCK.minutes, 0),
    increment: link.integer('increment', CLOCK.increment, 0),
    start: link.choice('start', STARTS, fen ? 'fen' : 'usual'),
    fen,
    fen960: link.toggle('fen960', impliesChess960(fen)),
  };
  return { setUp, faults: link.faults };
}

/** The rules' options for a form. */
export function optionsOf({ white, minutes, increment, start, fen, fen960 }: SetUp): Options {
  return {
    white: white === 'random' ? white : WHITES.indexOf(white),
    control: minutes === 0 ? null : { base: minutes * 60_000, increment: increment * 1000 },
    isChess960: start === 'chess960' || (start === 'fen' && fen960),
    fen: start === 'fen' ? fen : null,
    moves: [],
  };
}

/** Why a form makes no game, or null if it does. */
export function setUpFault(setUp: SetUp): Message | null {
  if (setUp.start === 'fen' && setUp.fen.trim() === '') return msg('Paste a FEN to start from.');
  const state = chess.setUp(optionsOf(setUp), 0);
  if (!state.ok) return state.reason;
  return setUp.opponent === 'human' ? null : engineFault(state.value.first);
}

/** What had to be changed in a form's FEN, if anything. */
export function repairOf({ start, fen, fen960 }: SetUp): Message | null {
  const read = readStart(fen, fen960);
  return start === 'fen' && read.ok ? read.value.repair : null;
}

/** The players for a form. */
export function seatsOf({ first, second, opponent }: SetUp): Player[] {
  if (opponent === 'human') return [human(first, 'player', 1), human(second, 'player', 2)];
  return [human(first, 'you'), computerAt(opponent)];
}

/** The options for a rematch: the same game with the colours swapped, from a fresh start in Chess960. */
export function rematchOptions({ white, control, isChess960, isCustom, first, plies }: State): Options {
  return {
    white: 1 - white,
    control,
    isChess960,
    fen: isCustom ? first : null,
    moves: plies.map(({ uci }) => uci),
  };
}

/** A new game from so many plies into another, with a person on the side to move and the computer on the other. */
export function tryingAgain(
  { id, snapshot, seats }: Save<ChessGame>,
  count: number,
  me: Pick<Account, 'id' | 'name'> | null,
): [Options, Player[]] {
  const colour = colourToMove(fenAt(snapshot, count));
  const mover = seats[seatOf(snapshot, colour)];
  const reviewer: Player = me ? { kind: 'human', name: me.name, player: me.id } : human('', 'you');
  // The players of an imported game are not people of this device, and have no place in its scores.
  const person = id === IMPORTED ? reviewer : [mover, ...seats].find(({ kind }) => kind === 'human');
  const options = {
    white: colour === 'white' ? 0 : 1,
    control: null,
    isChess960: snapshot.isChess960,
    fen: snapshot.first,
    moves: snapshot.plies.slice(0, count).map(({ uci }) => uci),
  };
  return [
    options,
    [person ?? mover, seats.find(({ kind }) => kind === 'bot') ?? computerAt(SPARRING_PARTNER)],
  ];
}

function computerAt(level: Level): Player {
  return computer(level, 'level', Number(level));
}
