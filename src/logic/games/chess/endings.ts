import { opposite } from 'chessops/util';
import type { Outcome } from '../../match/rules';
import { canNeverMate, isDead } from './dead-position';
import { fenAt, positionOf, seatOf } from './move-sequence';
import type { MoveSequence, State } from './types';

/** Each way in which a game is won. */
export const WINS = ['checkmate', 'resignation', 'time'] as const;

/** Each way in which a game is drawn. */
export const DRAWS = [
  'stalemate',
  'insufficient-material',
  'dead-position',
  'threefold-repetition',
  'fivefold-repetition',
  'fifty-moves',
  'seventy-five-moves',
  'agreement',
  'time-against-insufficient-material',
] as const;

type Draw = (typeof DRAWS)[number];

/** A drawn game's outcome. */
export function drawn(reason: Draw): Outcome {
  return { result: 'draw', reason };
}

/** The ending that the position itself brings, with no claim. */
export function endingOnBoard(state: MoveSequence & Pick<State, 'white'>): Outcome | null {
  const position = positionOf(fenAt(state));
  if (position.isCheckmate())
    return { result: 'win', winner: seatOf(state, opposite(position.turn)), reason: 'checkmate' };
  if (!position.hasDests()) return drawn('stalemate');
  if (position.isInsufficientMaterial()) return drawn('insufficient-material');
  if (occurrences(state) >= 5) return drawn('fivefold-repetition');
  return position.halfmoves >= 150 ? drawn('seventy-five-moves') : null;
}

/** The ending that a move has just brought. A dead position counts only here, so that one can still be set up. */
export function endingAfterMove(state: State): Outcome | null {
  const ending = endingOnBoard(state);
  if (ending !== null || state.playsOnWhenDead) return ending;
  return isDead(positionOf(fenAt(state))) ? drawn('dead-position') : null;
}

/** The draw that either side may claim in the position as it stands. */
export function claimable(sequence: MoveSequence): 'threefold-repetition' | 'fifty-moves' | null {
  if (occurrences(sequence) >= 3) return 'threefold-repetition';
  return positionOf(fenAt(sequence)).halfmoves >= 100 ? 'fifty-moves' : null;
}

/** The ending when the side to move runs out of time. It is a draw if the other side could never give mate. */
export function endingOnTime(state: State): Outcome {
  const position = positionOf(fenAt(state));
  const other = opposite(position.turn);
  if (canNeverMate(position, other)) return drawn('time-against-insufficient-material');
  return { result: 'win', winner: seatOf(state, other), reason: 'time' };
}

// A FEN names an en passant square only when the capture is legal, which is just what repetition asks.
function occurrences(sequence: MoveSequence): number {
  const position = fenAt(sequence).replace(/\d+ \d+$/, '');
  return [sequence.first, ...sequence.plies.map(({ fen }) => fen)].filter((fen) => fen.startsWith(position))
    .length;
}
