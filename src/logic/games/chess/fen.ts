import { Chess, IllegalSetup } from 'chessops/chess';
import { InvalidFen, makeFen, parseFen } from 'chessops/fen';
import { accept, refuse, type Result } from '../../result';
import { msg, type Message } from '../../text/message';

const CAUSES = new Map<string, Message>([
  [InvalidFen.Fen, msg('It has too many parts.')],
  [InvalidFen.Board, msg('Its board is not eight ranks of eight squares.')],
  [InvalidFen.Turn, msg('The side to move must be “w” or “b”.')],
  [InvalidFen.Castling, msg('Its castling rights cannot be read.')],
  [InvalidFen.EpSquare, msg('Its en passant square cannot be read.')],
  [InvalidFen.Halfmoves, msg('Its count of half-moves is not a number.')],
  [InvalidFen.Fullmoves, msg('Its move number is not a number.')],
  [IllegalSetup.Empty, msg('Its board is empty.')],
  [IllegalSetup.Kings, msg('Each side must have one king.')],
  [IllegalSetup.OppositeCheck, msg('The side that is not to move is in check.')],
  [IllegalSetup.PawnsOnBackrank, msg('A pawn stands on the first or the last rank.')],
]);

const ANOTHER_VARIANT = msg('It belongs to another variant of chess.');

/** The position in a FEN. Castling rights and an en passant square that cannot be used are dropped. */
export function readFen(fen: string, isChess960: boolean): Result<Chess> {
  const setUp = parseFen(fen.trim().replace(/\s+/g, ' '));
  if (setUp.isErr) return refuse(CAUSES.get(setUp.error.message) ?? ANOTHER_VARIANT);
  const { board, pockets, remainingChecks } = setUp.value;
  if (pockets || remainingChecks) return refuse(ANOTHER_VARIANT);
  // chessops would let any king and rook on the back rank castle, as in Chess960.
  const castlingRights = [...setUp.value.castlingRights].reduce((rights, rook) => {
    const isAtHome = rook % 8 === 0 || rook % 8 === 7 ? board.king.has(rook - (rook % 8) + 4) : false;
    return isChess960 || isAtHome ? rights : rights.without(rook);
  }, setUp.value.castlingRights);
  const position = Chess.fromSetup({ ...setUp.value, castlingRights });
  return position.isOk
    ? accept(position.value)
    : refuse(CAUSES.get(position.error.message) ?? ANOTHER_VARIANT);
}

/** A position as a FEN. It names an en passant square only if the capture is legal. */
export function fenOf(position: Chess): string {
  return makeFen(position.toSetup());
}
