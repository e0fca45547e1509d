import type { Chess } from 'chessops/chess';
import { INITIAL_FEN } from 'chessops/fen';
import { makeUci } from 'chessops/util';
import { accept, refuse, type Result } from '../result';
import { decodeText } from '../text/decode';
import { quoted } from '../text/words';
import { fenOf, readFen } from './fen';
import { PASS, play } from './line';
import { languageFault, readMove } from './notation';
import { gamesIn, type WrittenGame } from './pgn-text';

/** A game's main line, played through. */
export interface ReadGame {
  readonly isChess960: boolean;
  /** Its first and last positions, as FEN. */
  readonly start: string;
  readonly end: string;
  /** Each move by its squares. Castling is the king taking its own rook, and a pass is `0000`. */
  readonly moves: readonly string[];
}

/** The largest PGN file that is read, in bytes. */
export const MAX_PGN_BYTES = 50_000_000;

const PASSES = [PASS, '--', 'Z0', '@@@@'];
const STANDARD = /^(?:|standard|chess|normal|classical|orthodox|regular|fromposition)$/;
const CHESS960 = /^(?:(?:chess)?960|fischer?random(?:chess)?|wildfr)$/;
const OPENS_LIKE_A_GAME = /^\P{Ll}?[a-h][1-8]|^[A-H][1-8]/u;

/** The games in a file, not yet played through. Prose before, between or after them is skipped. */
export function listGames(bytes: Uint8Array): Result<WrittenGame[]> {
  if (bytes.length > MAX_PGN_BYTES)
    return refuse(`It is larger than the limit of ${MAX_PGN_BYTES / 1e6} MB.`);
  const text = decodeText(bytes);
  const games = [...gamesIn(text)].filter(
    ({ tags, moves }) => tags.size > 0 || OPENS_LIKE_A_GAME.test(moves[0]),
  );
  if (games.length > 0) return accept(games);
  return refuse(
    text.trim() === '' ? 'It is empty.' : 'It is not PGN: it has no tags, and does not begin with a move.',
  );
}

/** Plays a game through, or names the move at which it fails and why. */
export function readGame({ tags, moves: words, fault }: WrittenGame): Result<ReadGame> {
  const variant = (tags.get('variant') ?? '').toLowerCase().replace(/[^a-z\d]/g, '');
  const isChess960 = CHESS960.test(variant);
  if (!isChess960 && !STANDARD.test(variant))
    return refuse(`It is ${quoted(tags.get('variant') ?? '')}, and only chess and Chess960 are read.`);
  const flaw = fault ?? languageFault(words);
  if (flaw !== null) return refuse(flaw);
  const position = readFen(tags.get('fen')?.trim() || INITIAL_FEN, isChess960);
  if (!position.ok) return refuse(`Its FEN cannot be used. ${position.reason}`);

  const start = fenOf(position.value);
  const moves: string[] = [];
  for (const word of words) {
    const number = numberOf(position.value);
    const played = PASSES.includes(word) ? pass(position.value) : playWord(position.value, word);
    if (!played.ok) return refuse(`Move ${number} ${quoted(word)} cannot be played. ${played.reason}`);
    moves.push(played.value);
  }
  return accept({ isChess960, start, end: fenOf(position.value), moves });
}

function playWord(position: Chess, word: string): Result<string> {
  const move = readMove(position, word);
  if (!move.ok) return move;
  position.play(move.value);
  return accept(makeUci(move.value));
}

/** Games at odds, and analysis, let a side miss its turn. */
function pass(position: Chess): Result<string> {
  return play(position, PASS) ? accept(PASS) : refuse('A side that is in check cannot pass.');
}

function numberOf({ fullmoves, turn }: Chess): string {
  return `${fullmoves}${turn === 'white' ? '.' : '…'}`;
}
