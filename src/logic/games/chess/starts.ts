import { isImpossibleCheck, isStandardMaterial } from 'chessops/chess';
import { INITIAL_FEN } from 'chessops/fen';
import { accept, type Result } from '../../result';
import { msg, type Message } from '../../text/message';
import { fenOf, readFen } from './fen';
import { bareFen } from './fen-text';
import { positionOf } from './move-sequence';

/** How many starting positions Chess960 has. */
export const CHESS960_STARTS = 960;

/** One of Chess960's starts, by Scharnagl's numbering, in which 518 is the usual one. */
export function chess960Fen(number: number): string {
  const rank = Array<string>(8).fill('');
  const place = (piece: string, gap: number): void => {
    rank[[...rank.keys()].filter((file) => rank[file] === '')[gap]] = piece;
  };
  rank[2 * (number % 4) + 1] = rank[2 * ((number >> 2) % 4)] = 'b';
  place('q', (number >> 4) % 6);
  const knights = [0, 1, 2, 3].flatMap((one) => [0, 1, 2, 3].slice(one).map((other) => [one, other]));
  for (const gap of knights[Math.floor(number / 96)]) place('n', gap);
  for (const piece of ['r', 'k', 'r']) place(piece, 0);
  return INITIAL_FEN.replace('rnbqkbnr', rank.join('')).replace('RNBQKBNR', rank.join('').toUpperCase());
}

/** A FEN as a person gave it, made fit to play from, with a note of anything that had to be repaired. */
export function readStart(
  pasted: string,
  isChess960: boolean,
): Result<{ fen: string; repair: Message | null }> {
  const given = bareFen(pasted);
  const read = readFen(given, isChess960);
  if (!read.ok) return read;
  const fen = fenOf(read.value);
  return accept({ fen, repair: repairNote(given, fen) });
}

function repairNote(given: string, kept: string): Message | null {
  const [, , rights = '-', square = '-'] = given.split(' ');
  const [, , keptRights, keptSquare] = kept.split(' ');
  const lostRights = rights.replace('-', '').length > keptRights.replace('-', '').length;
  if (square === keptSquare)
    return lostRights
      ? msg(
          'The FEN was repaired by dropping castling rights of a king or rook that is not on its starting square.',
        )
      : null;
  return lostRights
    ? msg(
        'The FEN was repaired by dropping castling rights of a king or rook that is not on its starting square and the en passant square {square}, where no capture is possible.',
        { square },
      )
    : msg('The FEN was repaired by dropping the en passant square {square}, where no capture is possible.', {
        square,
      });
}

/** Why the engine cannot be asked about a position, or null if it can. It only takes those that a game could reach. */
export function engineFault(fen: string): Message | null {
  const position = positionOf(fen);
  if (!isStandardMaterial(position))
    return msg('The computer cannot play with more pieces than a game could give.');
  return isImpossibleCheck(position)
    ? msg('The computer cannot play from a check that no move could give.')
    : null;
}
