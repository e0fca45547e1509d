import { emptyCells, landingCell } from './board';
import { ROOM_FOR_BOMB } from './bombs';
import type { Move, Special, State } from './types';

/** Each special, as players know it. */
export const SPECIAL_NAMES: Readonly<Record<Special, string>> = { blitz: 'Blitz', bomb: 'Time Bomb' };

/** Both specials. */
export const SPECIALS: readonly Special[] = ['blitz', 'bomb'];

/** Why the player to move cannot use this special in any column, or null if they can. */
export function specialFault(state: State, special: Special): string | null {
  if (!state.specials) return 'Blitz and Time Bomb are switched off in this game.';
  if (!state.stock[state.turn][special]) return `You have already used your ${SPECIAL_NAMES[special]}.`;
  if (special === 'bomb' && emptyCells(state) < ROOM_FOR_BOMB) {
    return 'A Time Bomb needs at least four empty cells on the board.';
  }
  return null;
}

/** Why a move is refused, or null if it is legal. */
export function moveFault(state: State, { kind, column }: Move): string | null {
  if (state.outcome !== null) return 'The game is over.';
  if (!Number.isInteger(column) || column < 0 || column >= state.width) {
    return `There is no column ${column + 1}. Choose from 1 to ${state.width}.`;
  }
  const fault = kind === 'drop' ? null : specialFault(state, kind);
  if (fault !== null) return fault;
  if (kind === 'blitz') {
    return state.columns[column].length === 0 ? `Column ${column + 1} is empty: nothing to Blitz.` : null;
  }
  return landingCell(state, column) === null ? `Column ${column + 1} is full.` : null;
}

/** Every legal move: drops first, then specials. */
export function legalMoves(state: State): Move[] {
  return (['drop', ...SPECIALS] as const)
    .flatMap((kind) => state.columns.map((_, column) => ({ kind, column })))
    .filter((move) => moveFault(state, move) === null);
}
