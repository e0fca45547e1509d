import type { Chess } from 'chessops/chess';
import type { NormalMove, Role, Square } from 'chessops/types';
import { makeUci } from 'chessops/util';
import { pickFault, targetsOf, whyNot } from './legality';
import { fenAt, positionOf, promotes } from './line';
import { readTyped } from './typed';
import type { State, Trip } from './types';

/** What the player has lined up but not yet played. */
export interface Selection {
  readonly from: Square | null;
  /** A pawn's move that is waiting for its new piece. */
  readonly promoting: Trip | null;
}

/** What a player wants, whether they said it by pointer, key or screen reader. */
export type Intent =
  | { readonly type: 'tap' | 'drop'; readonly square: Square }
  | { readonly type: 'promote'; readonly role: Role }
  | { readonly type: 'type'; readonly text: string }
  | { readonly type: 'cancel' };

/** The new selection, and a move or a refusal if the intent led to one. */
export interface Response {
  readonly selection: Selection;
  readonly uci?: string;
  readonly refusal?: string;
}

/** Nothing lined up. */
export const NO_SELECTION: Selection = { from: null, promoting: null };

/** Turns an intent into a selection or a move. `waitingFor` names the computer when it is its turn. */
export function control(state: State, selection: Selection, intent: Intent, waitingFor?: string): Response {
  if (intent.type === 'cancel') return { selection: NO_SELECTION };
  if (state.outcome) return refused('The game is over.');
  if (waitingFor !== undefined) return refused(`Wait for ${waitingFor} to move.`);
  const position = positionOf(fenAt(state));
  const { from, promoting } = selection;
  if (intent.type === 'type') {
    const move = readTyped(position, intent.text);
    return move.ok ? played(position, move.value) : refused(move.reason);
  }
  if (intent.type === 'promote')
    return promoting ? played(position, { ...promoting, promotion: intent.role }) : { selection };
  const { square } = intent;
  if (promoting || square === from) return { selection: NO_SELECTION };
  if (from !== null && targetsOf(position, from).includes(square))
    return played(position, { from, to: squareMeant(position, from, square) });
  const fault = pickFault(position, square);
  if (fault === null && intent.type === 'tap') return { selection: { from: square, promoting: null } };
  if (from !== null) return refused(whyNot(position, { from, to: square }));
  return position.board.has(square) && fault ? refused(fault) : { selection };
}

function refused(refusal: string): Response {
  return { selection: NO_SELECTION, refusal };
}

function played(position: Chess, move: NormalMove): Response {
  if (promotes(position, move) && !move.promotion) return { selection: { from: null, promoting: move } };
  return { selection: NO_SELECTION, uci: makeUci(move) };
}

// The square on which the king lands stands for its rook's.
function squareMeant(position: Chess, from: Square, square: Square): Square {
  if (position.dests(from).has(square)) return square;
  return position.castles.rook[position.turn][square % 8 === 2 ? 'a' : 'h'] ?? square;
}
