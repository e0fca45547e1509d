import type { Chess } from 'chessops/chess';
import type { NormalMove } from 'chessops/types';
import { charToRole, makeSquare, parseSquare } from 'chessops/util';
import { accept, refuse, type Result } from '../../result';
import { msg, type Message } from '../../text/message';
import { quoted } from '../../text/words';
import { couldReach, whyNoCastling, whyNot } from './legality';
import { PIECE_NAMES } from './names';
import { ILLEGAL, NOT_A_MOVE, readMove } from './notation';

const SQUARES = /^([KQRBN])?([a-h])?([1-8])?[-x:]?([a-h][1-8])/;
const CASTLING = /^[o0]-?[o0](-?[o0])?[+#]?$/;

/** The move that a player typed, in any letter case and spacing. A promotion may leave its piece to be picked. */
export function readTypedMove(position: Chess, typed: string): Result<NormalMove> {
  const text = typed.replace(/\s+/g, '');
  const lower = text.toLowerCase();
  if (text === '') return refuse(msg('Type a move, such as e4, Nf3 or e2e4.'));
  // A b may be a file or a bishop, so the case in which it was typed is tried first.
  const asPiece = lower.replace(/^[kqrn]|^b(?![1-8]$)/, (letter) => letter.toUpperCase());
  const readings =
    text.startsWith('b') || /^b[1-8]-?[a-h][1-8]/.test(lower) ? [lower, asPiece] : [asPiece, lower];
  for (const reading of readings) {
    const move = readMove(position, reading);
    const queening = readMove(position, `${reading}=Q`);
    if (move.ok) return move;
    if (queening.ok) return accept({ from: queening.value.from, to: queening.value.to });
  }
  return refuse(whyNotTyped(position, readings[0], typed.trim()));
}

function whyNotTyped(position: Chess, text: string, typed: string): Message {
  const castling = CASTLING.exec(text);
  if (castling) return whyNoCastling(position, castling[1] ? 'a' : 'h');
  const read = readMove(position, text);
  const reason = read.ok ? ILLEGAL : read.reason;
  if (reason === NOT_A_MOVE)
    return msg('{text} is not a move. Try e4, Nf3 or e2e4.', { text: quoted(typed) });
  const [, letter, file = '', rank = '', square = ''] = (SQUARES.exec(text) ?? []) as (string | undefined)[];
  const named = parseSquare(file + rank);
  const to = parseSquare(square);
  if (reason !== ILLEGAL || to === undefined) return reason;
  if (named !== undefined && !position.dests(named).has(to)) return whyNot(position, { from: named, to });
  const piece = { color: position.turn, role: charToRole(letter ?? 'p') ?? 'pawn' };
  const from = [...position.board.pieces(piece.color, piece.role)].find(
    (some) =>
      makeSquare(some).startsWith(file || (letter ? '' : square[0])) &&
      couldReach(piece, some, to) &&
      !position.dests(some).has(to),
  );
  return from === undefined
    ? msg('No {piece} of yours can reach {square}.', { piece: PIECE_NAMES[piece.role], square })
    : whyNot(position, { from, to });
}
