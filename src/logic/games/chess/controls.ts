import type { Chess } from 'chessops/chess';
import type { NormalMove, Role, Square } from 'chessops/types';
import { makeUci } from 'chessops/util';
import type { Player } from '../../match/players';
import { waitFor } from '../../match/status';
import { msg, type Message } from '../../text/message';
import { pickFault, targetsOf, whyNot } from './legality';
import { fenAt, positionOf, promotes } from './move-sequence';
import { readTypedMove } from './typed-move';
import type { State, PieceMove } from './types';

/** What the player has lined up but not yet played. */
export interface Selection {
  readonly from: Square | null;
  /** A pawn's move that is waiting for its new piece. */
  readonly promoting: PieceMove | null;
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
  readonly refusal?: Message;
}

/** Nothing lined up. */
export const NO_SELECTION: Selection = { from: null, promoting: null };

/** Turns an intent into a selection or a move. `waitingFor` is the computer, when it is its turn. */
export function control(state: State, selection: Selection, intent: Intent, waitingFor?: Player): Response {
  if (intent.type === 'cancel') return { selection: NO_SELECTION };
  if (state.outcome) return refused(msg('The game is over.'));
  if (waitingFor !== undefined) return refused(waitFor(waitingFor));
  const position = positionOf(fenAt(state));
  const { from, promoting } = selection;
  if (intent.type === 'type') {
    const move = readTypedMove(position, intent.text);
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

function refused(refusal: Message): Response {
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
