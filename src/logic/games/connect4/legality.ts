import { msg, type Message } from '../../text/message';
import { emptyCells, landingCell } from './board';
import { ROOM_FOR_BOMB } from './bombs';
import type { Move, Special, State } from './types';

/** Each special, as players know it. */
export const SPECIAL_NAMES: Readonly<Record<Special, Message>> = {
  blitz: msg('Blitz'),
  bomb: msg('Time Bomb'),
};

/** Both specials. */
export const SPECIALS: readonly Special[] = ['blitz', 'bomb'];

/** Why the player to move cannot use this special in any column, or null if they can. */
export function specialFault(state: State, special: Special): Message | null {
  if (!state.specials) return msg('Blitz and Time Bomb are switched off in this game.');
  if (!state.stock[state.turn][special])
    return msg('You have already used your {special}.', { special: SPECIAL_NAMES[special] });
  if (special === 'bomb' && emptyCells(state) < ROOM_FOR_BOMB) {
    return msg('A Time Bomb needs at least four empty cells on the board.');
  }
  return null;
}

/** Why a move is refused, or null if it is legal. */
export function moveFault(state: State, { kind, column }: Move): Message | null {
  if (state.outcome !== null) return msg('The game is over.');
  if (!Number.isInteger(column) || column < 0 || column >= state.width) {
    return msg('There is no column {column}. Choose from 1 to {last}.', {
      column: column + 1,
      last: state.width,
    });
  }
  const fault = kind === 'drop' ? null : specialFault(state, kind);
  if (fault !== null) return fault;
  if (kind === 'blitz') {
    return state.columns[column].length === 0
      ? msg('Column {column} is empty: nothing to Blitz.', { column: column + 1 })
      : null;
  }
  return landingCell(state, column) === null ? msg('Column {column} is full.', { column: column + 1 }) : null;
}

/** Every legal move: drops first, then specials. */
export function legalMoves(state: State): Move[] {
  return (['drop', ...SPECIALS] as const)
    .flatMap((kind) => state.columns.map((_, column) => ({ kind, column })))
    .filter((move) => moveFault(state, move) === null);
}
