import type { Board } from 'chessops/board';
import type { Color, Role } from 'chessops/types';
import { opposite } from 'chessops/util';
import { inWords, listed } from '../../text/words';
import { movedAt } from './line';
import type { Line } from './types';

/** What each piece is worth, in pawns. */
export const WORTH: Readonly<Record<Role, number>> = {
  queen: 9,
  rook: 5,
  bishop: 3,
  knight: 3,
  pawn: 1,
  king: 0,
};

const BY_WORTH: readonly Role[] = ['queen', 'rook', 'bishop', 'knight', 'pawn'];

/** How many pawns' worth a side is ahead; negative if it is behind. */
export function balance(board: Board, colour: Color): number {
  const total = (side: Color): number =>
    BY_WORTH.reduce((sum, role) => sum + WORTH[role] * board.pieces(side, role).size(), 0);
  return total(colour) - total(opposite(colour));
}

/** The pieces that a side has captured in a line, the most valuable first. */
export function capturesBy(line: Line, colour: Color): Role[] {
  const taken = line.plies.flatMap(({ san }, index) => {
    const moved = san.includes('x') ? movedAt(line, index) : null;
    return moved?.taken && moved.colour === colour ? [moved.taken.role] : [];
  });
  return BY_WORTH.flatMap((role) => taken.filter((some) => some === role));
}

/** Some pieces as a sentence names them: `a rook and two pawns`. */
export function piecesNamed(roles: readonly Role[]): string {
  return listed(
    BY_WORTH.flatMap((role) => {
      const count = roles.filter((some) => some === role).length;
      return count === 0 ? [] : count === 1 ? `a ${role}` : `${inWords(count)} ${role}s`;
    }),
  );
}

/** What a side has won in a line and what it has given, with even trades left out. */
export function tradeIn(line: Line, colour: Color): { readonly won: Role[]; readonly lost: Role[] } {
  const lost = capturesBy(line, opposite(colour));
  const won = capturesBy(line, colour).filter((role) => {
    const equal = lost.findIndex((other) => WORTH[other] === WORTH[role]);
    if (equal >= 0) lost.splice(equal, 1);
    return equal < 0;
  });
  return { won, lost };
}
