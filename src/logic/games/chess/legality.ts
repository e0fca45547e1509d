import { attacks, between } from 'chessops/attacks';
import { castlingSide, type Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import type { CastlingSide, NormalMove, Piece, Role, Square } from 'chessops/types';
import { kingCastlesTo, makeSquare, opposite, squareFile, squareRank } from 'chessops/util';
import { msg, sentences, type Message, type Values } from '../../text/message';
import { promotes } from './move-sequence';
import { PIECE_NAMES, SIDE_NAMES } from './names';

/** What a pawn may become, the likeliest first. */
export const PROMOTIONS: readonly Role[] = ['queen', 'knight', 'rook', 'bishop'];

const HOW_PIECES_MOVE: Readonly<Record<Role, Message>> = {
  pawn: msg('A pawn moves one square forward, or two on its first move, and captures diagonally.'),
  knight: msg('A knight moves in an L: two squares one way, and one across.'),
  bishop: msg('A bishop moves along diagonals.'),
  rook: msg('A rook moves along ranks and files.'),
  queen: msg('A queen moves along ranks, files and diagonals.'),
  king: msg('A king moves one square at a time.'),
};

/** Every legal move. */
export function legalMoves(position: Chess): NormalMove[] {
  return [...position.allDests()].flatMap(([from, squares]) =>
    [...squares].flatMap((to) =>
      promotes(position, { from, to })
        ? PROMOTIONS.map((promotion) => ({ from, to, promotion }))
        : { from, to },
    ),
  );
}

/** The squares that a player can pick to move a piece. Castling has two: the rook's, and where the king lands. */
export function targetsOf(position: Chess, from: Square): Square[] {
  return [...position.dests(from)].flatMap((to) => {
    const side = castlingSide(position, { from, to });
    const landing = side && kingCastlesTo(position.turn, side);
    return landing !== undefined && Math.abs(landing - from) > 1 ? [to, landing] : [to];
  });
}

/** Why the side to move cannot pick up whatever is on a square, or null if it can. */
export function pickFault({ board, turn }: Chess, from: Square): Message | null {
  const piece = board.get(from);
  if (piece === undefined) return msg('There is no piece on {square}.', { square: makeSquare(from) });
  return piece.color === turn
    ? null
    : msg('That is not your piece: {side} is to move.', { side: SIDE_NAMES[turn] });
}

/** Why a piece cannot go from one square to another, given that it cannot. */
export function whyNot(position: Chess, { from, to }: NormalMove): Message {
  const { board, turn } = position;
  const piece = board.get(from);
  const fault = pickFault(position, from);
  if (fault !== null || piece === undefined) return sentences(fault);
  const side = castlingTried(position, from, to);
  if (side) return whyNoCastling(position, side);
  if (!couldReach(piece, from, to)) return HOW_PIECES_MOVE[piece.role];
  const obstacle = between(from, to).intersect(board.occupied).first();
  if (obstacle !== undefined)
    return msg('The way is blocked by the {piece} on {square}.', pieceOn(position, obstacle));
  if (board[turn].has(to)) return msg('Your own {piece} on {square} is in the way.', pieceOn(position, to));
  const isStraight = squareFile(from) === squareFile(to);
  if (piece.role === 'pawn' && isStraight && board.has(to))
    return msg('The way is blocked: a pawn cannot capture straight ahead.');
  if (piece.role === 'pawn' && !isStraight && !board.has(to) && to !== position.epSquare)
    return msg('A pawn moves diagonally only to capture.');
  return kingInDanger(position, { from, to });
}

/** Why the side to move cannot castle on one side, given that it cannot. */
export function whyNoCastling(position: Chess, side: CastlingSide): Message {
  const { castles, turn, board } = position;
  if (castles.rook[turn][side] === undefined)
    return msg('You cannot castle once the king or that rook has moved.');
  if (position.isCheck()) return msg('You cannot castle out of check.');
  const obstacle = castles.path[turn][side].intersect(board.occupied).first();
  if (obstacle !== undefined)
    return msg(
      'You cannot castle: the way is blocked by the {piece} on {square}.',
      pieceOn(position, obstacle),
    );
  return msg('You cannot castle: the king would be in check on the way, or at the end.');
}

/** Whether a piece could go from one square to another on an empty board, capturing if it needs to. */
export function couldReach(piece: Piece, from: Square, to: Square): boolean {
  if (attacks(piece, from, SquareSet.empty()).has(to)) return true;
  const steps = (to - from) / (piece.color === 'white' ? 8 : -8);
  const isAtHome = squareRank(from) === (piece.color === 'white' ? 1 : 6);
  return piece.role === 'pawn' && (steps === 1 || (steps === 2 && isAtHome));
}

/** The values for `{piece} on {square}` in a message. */
export function pieceOn({ board }: Chess, square: Square): Values {
  return { piece: PIECE_NAMES[board.getRole(square) ?? 'pawn'], square: makeSquare(square) };
}

function castlingTried({ board, turn }: Chess, from: Square, to: Square): CastlingSide | null {
  const home = SquareSet.backrank(turn);
  if (!board.king.has(from) || !home.has(from) || !home.has(to)) return null;
  const isLeap = Math.abs(to - from) > 1 && [2, 6].includes(squareFile(to));
  if (!isLeap && !board.pieces(turn, 'rook').has(to)) return null;
  return to < from ? 'a' : 'h';
}

function kingInDanger(position: Chess, move: NormalMove): Message {
  const tried = position.clone();
  tried.play(move);
  const king = tried.board.kingOf(position.turn) ?? 0;
  const attacker = tried.kingAttackers(king, opposite(position.turn), tried.board.occupied).first() ?? 0;
  return position.ctx().checkers.has(attacker)
    ? msg('Your king would still be in check from the {piece} on {square}.', pieceOn(tried, attacker))
    : msg('Your king would be in check from the {piece} on {square}.', pieceOn(tried, attacker));
}
