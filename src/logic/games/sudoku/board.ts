import { ALL_DIGITS, bit, CELLS, clashesIn, takenAround, type Cell, type Digits } from './grid';
import { TERMS } from './levels';
import { positionOf, type Position } from './techniques/step';
import type { State, View } from './types';

/** Whether a cell is a given or was revealed, so that nothing changes it. */
export function isLocked({ givens, revealed }: Pick<View, 'givens' | 'revealed'>, cell: Cell): boolean {
  return givens[cell] !== 0 || revealed.includes(cell);
}

/** The cells that differ from the solution. */
export function errorsIn({ digits, solution }: Pick<State, 'digits' | 'solution'>): Cell[] {
  return CELLS.filter((cell) => digits[cell] !== 0 && digits[cell] !== solution[cell]);
}

/** The cells that are marked as mistakes. */
export function caught(state: State): Cell[] {
  if (state.checking === 'off') return [];
  return state.checking === 'solution'
    ? errorsIn(state)
    : clashesIn(state.digits).filter((cell) => !isLocked(state, cell));
}

/** The digits, without those that are marked as mistakes. */
export function trusted(state: State): Digits {
  const wrong = caught(state);
  return state.digits.map((digit, cell) => (wrong.includes(cell) ? 0 : digit));
}

/** The notes that show: those of empty cells that no trusted digit rules out. */
export function shownNotes(state: State): number[] {
  return takenAround(trusted(state)).map((taken, cell) =>
    state.digits[cell] ? 0 : state.notes[cell] & ~taken,
  );
}

/** Every candidate that the locked digits allow. The player's own digits then hide more, for as long as they stand. */
export function fullNotes(state: State): number[] {
  const locked = state.digits.map((digit, cell) => (isLocked(state, cell) ? digit : 0));
  return takenAround(locked).map((taken, cell) => (locked[cell] ? 0 : ALL_DIGITS & ~taken));
}

/** The player's own notes, and every candidate in the cells that have none and in `afresh`. */
export function filledNotes(state: State, afresh?: Cell): number[] {
  const shown = shownNotes(state);
  const full = fullNotes(state);
  const isKept = (cell: Cell): boolean =>
    cell !== afresh && (state.digits[cell] ? state.notes : shown)[cell] !== 0;
  return CELLS.map((cell) => (isKept(cell) ? state.notes : full)[cell]);
}

/** Whether every empty cell has notes, which can then stand for its candidates. */
export function isFullyNoted(state: State): boolean {
  return shownNotes(state).every((notes, cell) => notes !== 0 || state.digits[cell] !== 0);
}

/** The position as the coach sees it: by the player's notes if those are complete. */
export function coachPosition(state: State): Position {
  return isFullyNoted(state)
    ? { digits: state.digits, options: shownNotes(state) }
    : positionOf(state.digits);
}

/** A cell of a fully noted grid whose notes have lost its true digit. */
export function lostNote(state: State): Cell | undefined {
  const { options } = coachPosition(state);
  return CELLS.find((cell) => state.digits[cell] === 0 && (options[cell] & bit(state.solution[cell])) === 0);
}

/** How many more of a digit there are to place. */
export function remaining({ digits, wrong }: Pick<View, 'digits' | 'wrong'>, digit: number): number {
  return Math.max(9 - CELLS.filter((cell) => digits[cell] === digit && !wrong.includes(cell)).length, 0);
}

/** How many more cells may be revealed. */
export function revealsLeft({ level, revealed }: Pick<View, 'level' | 'revealed'>): number {
  return TERMS[level].reveals - revealed.length;
}

/** What the player may know of a game. */
export function viewOf(state: State): View {
  const { solution: _solution, random: _random, future, mistakes, ...known } = state;
  return {
    ...known,
    notes: shownNotes(state),
    wrong: caught(state),
    mistakes: state.checking === 'solution' || state.outcome ? mistakes : null,
    canUndo: state.past.length > 0 && !state.outcome,
    canRedo: future.length > 0 && !state.outcome,
  };
}
