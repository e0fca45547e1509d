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
  const moved = line.plies.map((_, index) => movedAt(line, index));
  const crownOf = (side: Color): Role | null =>
    moved.find((move) => move?.promotion && move.colour === side)?.promotion ?? null;
  // A piece that is crowned and then taken has cost its side only the pawn.
  const sideOf = (taken: readonly Role[], lostSince: readonly Role[], side: Color): string => {
    const crown = crownOf(side);
    const isKept = crown && !lostSince.includes(crown);
    return [piecesNamed(taken), isKept && `the race to a new ${crown}`].filter(Boolean).join(' and ');
  };
  const asPawns = (taken: readonly Role[], side: Color): readonly Role[] => {
    const crown = crownOf(side);
    return crown && taken.includes(crown) ? taken.with(taken.indexOf(crown), 'pawn') : taken;
  };
  const other = opposite(colour);
  const sides = [sideOf(asPawns(won, other), lost, colour), sideOf(asPawns(lost, colour), won, other)];
  const [larger, smaller] = gain > 0 ? sides : sides.toReversed();
  return { gain, words: smaller && larger ? `${larger} for ${smaller}` : larger || 'material', play };
}

/** The piece that a move takes back, if it captures on the square where the line's last move did. */
export function recaptureBy(line: Line, uci: string): string | null {
  const [last, next] = [movedAt(line, line.plies.length - 1), movedAt(lineOf(fenAt(line), [uci]), 0)];
  return last?.taken && next?.taken?.square === last.trips[0].to ? next.taken.role : null;
}
