import type { Color, Role } from 'chessops/types';
import { opposite } from 'chessops/util';
import { fenAt, lineOf, movedAt, positionOf } from '../line';
import { balance, piecesNamed, tradeIn } from '../material';
import type { Line } from '../types';

/** What a side comes out of some play with. */
export interface Consequence {
  /** In pawns; negative for a loss. */
  readonly gain: number;
  /** The material that changes hands, the larger part first: `a rook for a knight`. Empty if none does. */
  readonly words: string;
  /** The moves that it takes, so that the claim can be checked. */
  readonly play: readonly string[];
}

// Further on, an engine's line is guesswork, and has little to do with the move that began it.
const HORIZON = 6;

/** Follows some moves to the first lull in which material has changed hands, unless that does not last. */
export function consequenceOf(fen: string, moves: readonly string[], colour: Color): Consequence {
  const whole = lineOf(fen, moves);
  const { plies } = whole;
  const gainAt = (count: number): number =>
    balance(positionOf(fenAt(whole, count)).board, colour) - balance(positionOf(fen).board, colour);
  const isLull = (count: number): boolean =>
    count === plies.length || !(/[x=]/.test(plies[count].san) || plies[count - 1].san.endsWith('+'));
  const lulls = plies.map((_, index) => index + 1).filter(isLull);
  const near = lulls.slice(0, lulls.findIndex((count) => count >= HORIZON) + 1 || undefined);
  const lasting = gainAt(near.at(-1) ?? 0);
  const length = near.find(
    (count) =>
      Math.sign(gainAt(count)) === Math.sign(lasting) && Math.abs(gainAt(count)) <= Math.abs(lasting),
  );
  if (lasting === 0 || length === undefined) return { gain: 0, words: '', play: [] };

  const line: Line = { first: fen, plies: plies.slice(0, length) };
  const [gain, play] = [gainAt(length), line.plies.map(({ san }) => san)];
  const { won, lost } = tradeIn(line, colour);
  const sideOf = (taken: readonly Role[], side: Color): string => {
    const crowned = line.plies
      .map((_, index) => movedAt(line, index))
      .find((moved) => moved?.promotion && moved.colour === side);
    return [piecesNamed(taken), crowned && `the race to a new ${crowned.promotion}`]
      .filter(Boolean)
      .join(' and ');
  };
  const sides = [sideOf(won, colour), sideOf(lost, opposite(colour))];
  const [larger, smaller] = gain > 0 ? sides : sides.toReversed();
  return { gain, words: smaller && larger ? `${larger} for ${smaller}` : larger || 'material', play };
}

/** The piece that a move takes back, if it captures on the square where the line's last move did. */
export function recaptureBy(line: Line, uci: string): string | null {
  const [last, next] = [movedAt(line, line.plies.length - 1), movedAt(lineOf(fenAt(line), [uci]), 0)];
  return last?.taken && next?.taken?.square === last.trips[0].to ? next.taken.role : null;
}
