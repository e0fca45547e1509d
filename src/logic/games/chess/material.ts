import type { Board } from 'chessops/board';
import type { Color, Role } from 'chessops/types';
import { opposite } from 'chessops/util';
import { listOf, msg, type Message, type Values } from '../../text/message';
import { inWords } from '../../text/words';
import { movedAt } from './move-sequence';
import type { MoveSequence } from './types';

/** What each piece is worth, in pawns. */
export const PIECE_VALUES: Readonly<Record<Role, number>> = {
  queen: 9,
  rook: 5,
  bishop: 3,
  knight: 3,
  pawn: 1,
  king: 0,
};

const BY_VALUE = ['queen', 'rook', 'bishop', 'knight', 'pawn'] as const;

const PIECE_COUNTS: Readonly<Record<(typeof BY_VALUE)[number], (values: Values) => Message>> = {
  queen: (values) => msg('{count, plural, =1 {a queen} other {{number} queens}}', values),
  rook: (values) => msg('{count, plural, =1 {a rook} other {{number} rooks}}', values),
  bishop: (values) => msg('{count, plural, =1 {a bishop} other {{number} bishops}}', values),
  knight: (values) => msg('{count, plural, =1 {a knight} other {{number} knights}}', values),
  pawn: (values) => msg('{count, plural, =1 {a pawn} other {{number} pawns}}', values),
};

/** How many pawns' worth a side is ahead; negative if it is behind. */
export function balance(board: Board, colour: Color): number {
  const total = (side: Color): number =>
    BY_VALUE.reduce((sum, role) => sum + PIECE_VALUES[role] * board.pieces(side, role).size(), 0);
  return total(colour) - total(opposite(colour));
}

/** The pieces that a side has captured in a sequence, the most valuable first. */
export function capturesBy(sequence: MoveSequence, colour: Color): Role[] {
  const taken = sequence.plies.flatMap(({ san }, index) => {
    const moved = san.includes('x') ? movedAt(sequence, index) : null;
    return moved?.taken && moved.colour === colour ? [moved.taken.role] : [];
  });
  return BY_VALUE.flatMap((role) => taken.filter((some) => some === role));
}

/** Some pieces as a sentence names them: `a rook and two pawns`. */
export function piecesNamed(roles: readonly Role[]): Message {
  return listOf(
    BY_VALUE.flatMap((role) => {
      const count = roles.filter((some) => some === role).length;
      return count === 0 ? [] : PIECE_COUNTS[role]({ count, number: inWords(count) });
    }),
  );
}

/** What a side has won in a sequence and what it has given, with even trades left out. */
export function tradeIn(
  sequence: MoveSequence,
  colour: Color,
): { readonly won: Role[]; readonly lost: Role[] } {
  const lost = capturesBy(sequence, opposite(colour));
  const won = capturesBy(sequence, colour).filter((role) => {
    const equal = lost.findIndex((other) => PIECE_VALUES[other] === PIECE_VALUES[role]);
    if (equal >= 0) lost.splice(equal, 1);
    return equal < 0;
  });
  return { won, lost };
}
