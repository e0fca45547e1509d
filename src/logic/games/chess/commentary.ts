import type { Board } from 'chessops/board';
import type { Square } from 'chessops/types';
import { makeSquare, opposite } from 'chessops/util';
import type { Standing } from '../../match/status';
import type { Player } from '../../match/players';
import { capitalised } from '../../text/words';
import { claimable } from './endings';
import { colourOf, colourToMove, fenAt, moveNumber, positionOf, seatOf } from './line';
import type { GameEvent, Line, Moved, State } from './types';

const DRAWN_BY = new Map([
  ['stalemate', 'Stalemate: the side to move has no legal move, and is not in check.'],
  ['insufficient-material', 'Insufficient material: neither side can give mate.'],
  ['dead-position', 'Dead position: the pawns are blocked, and neither side can ever give mate.'],
  ['threefold-repetition', 'Threefold repetition was claimed.'],
  ['fivefold-repetition', 'Fivefold repetition: the same position came up five times.'],
  ['fifty-moves', 'Fifty moves with no capture or pawn move were claimed.'],
  ['seventy-five-moves', 'Seventy-five moves passed with no capture or pawn move.'],
  ['agreement', 'The players agreed to a draw.'],
  ['time-against-insufficient-material', 'Time ran out, but the other side could never give mate.'],
]);

/** Whose turn it is and how the game ended, as shared wording takes them. */
export function standingOf(state: State): Standing {
  return { turn: seatOf(state, colourToMove(fenAt(state))), outcome: state.outcome };
}

/** A square's name for screen readers: `e4: white pawn`. */
export function squareName(board: Board, square: Square): string {
  const piece = board.get(square);
  return `${makeSquare(square)}: ${piece ? `${piece.color} ${piece.role}` : 'empty'}`;
}

/** The ply at some place in a line, with its number: `12… Nf6`. */
export function plyName(line: Line, index: number): string {
  return `${moveNumber(fenAt(line, index))} ${line.plies[index].san}`;
}

/** The result as a score sheet has it. */
export function resultOf(state: State): '1-0' | '0-1' | '1/2-1/2' | '*' {
  if (state.outcome?.result !== 'win') return state.outcome ? '1/2-1/2' : '*';
  return state.outcome.winner === state.white ? '1-0' : '0-1';
}

/** The line under the headline: why the game ended, or what the side to move must know. */
export function detail(state: State): string {
  if (state.outcome) return ending(state);
  const position = positionOf(fenAt(state));
  const side = capitalised(position.turn);
  const claim = claimable(state);
  if (claim === 'threefold-repetition')
    return 'This position has come up three times, so a draw can be claimed.';
  if (claim) return 'Fifty moves have passed with no capture or pawn move, so a draw can be claimed.';
  const last = state.plies.length > 0 ? ` Last: ${plyName(state, state.plies.length - 1)}` : '';
  return `${side} ${position.isCheck() ? 'is in check' : 'to move'}.${last}`;
}

/** What happened, for someone who cannot see the board. */
export function narrate(events: readonly GameEvent[], _seats: readonly Player[], view: State): string {
  return events.map((event) => (event.type === 'moved' ? spoken(event) : ending(view))).join(' ');
}

/** A move in words: `White knight from g1 to f3, taking a pawn. Check.` */
export function spoken({ colour, role, trips, taken, promotion, isCheck }: Moved): string {
  const [{ from, to }] = trips;
  const parts = [
    trips.length > 1
      ? `castles ${to % 8 === 6 ? 'kingside' : 'queenside'}`
      : `${role} from ${makeSquare(from)} to ${makeSquare(to)}`,
    taken && `taking a ${taken.role}${taken.square === to ? '' : ' en passant'}`,
    promotion && `becoming a ${promotion}`,
  ];
  return `${capitalised(colour)} ${parts.filter(Boolean).join(', ')}.${isCheck ? ' Check.' : ''}`;
}

function ending(state: State): string {
  const { outcome } = state;
  if (outcome?.result !== 'win') return DRAWN_BY.get(outcome?.reason ?? '') ?? '';
  const colour = colourOf(state, outcome.winner);
  const [winner, loser] = [colour, opposite(colour)].map(capitalised);
  if (outcome.reason === 'checkmate') return `${winner} wins by checkmate.`;
  return `${loser} ${outcome.reason === 'time' ? 'ran out of time' : 'resigned'}, so ${winner} wins.`;
}
