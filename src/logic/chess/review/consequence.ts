import type { Color } from 'chessops/types';
import { fenAt, lineOf, positionOf } from '../line';
import { balance, piecesNamed, tradeIn } from '../material';
import type { Line } from '../types';

/** What a side comes out of some play with. */
export interface Consequence {
  /** In pawns; negative for a loss. */
  readonly gain: number;
  /** The material that changes hands, the larger part first: `a rook for a knight`. Empty if none does. */
  readonly words: string;
}

// Further on, an engine's line is guesswork, and has little to do with the move that began it.
const HORIZON = 6;

/** Follows some moves a short way, never stopping in the middle of an exchange. */
export function consequenceOf(fen: string, moves: readonly string[], colour: Color): Consequence {
  const { plies } = lineOf(fen, moves);
  let length = Math.min(HORIZON, plies.length);
  while (
    length < plies.length &&
    /[x=+]/.test(plies[length].san + plies[length - 1].san.replace(/[x=]/g, ''))
  )
    length++;
  const line: Line = { first: fen, plies: plies.slice(0, length) };
  const gain = balance(positionOf(fenAt(line)).board, colour) - balance(positionOf(fen).board, colour);
  const { won, lost } = tradeIn(line, colour);
  const [larger, smaller] = (gain > 0 ? [won, lost] : [lost, won]).map(piecesNamed);
  if (gain === 0) return { gain, words: '' };
  if (Math.abs(gain) >= 3 && line.plies.some(({ san }) => san.includes('=')))
    return { gain, words: 'the race to promote' };
  return { gain, words: smaller && larger ? `${larger} for ${smaller}` : larger || 'material' };
}
