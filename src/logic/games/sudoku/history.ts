import { errorsIn, isLocked } from './board';
import { CELLS, type Cell } from './grid';
import type { CellBefore, State } from './types';

type Marks = Pick<State, 'digits' | 'notes'>;

/** Changes digits or notes, as one step of undo. */
export function changed(state: State, marks: Partial<Marks>): State {
  const next = { ...state, ...marks };
  return { ...next, past: [...state.past, differences(state, next)], future: [], stage: 0 };
}

/** One step back. */
export function undone(state: State): State {
  const next = restored(state, state.past[state.past.length - 1]);
  return { ...next, past: state.past.slice(0, -1), future: [...state.future, differences(state, next)] };
}

/** One step forward again. */
export function redone(state: State): State {
  const next = restored(state, state.future[state.future.length - 1]);
  return { ...next, past: [...state.past, differences(state, next)], future: state.future.slice(0, -1) };
}

/** Back to the last position in which every digit before right. */
export function rewound(state: State): State {
  let earlier = state;
  while (errorsIn(earlier).length > 0 && earlier.past.length > 0) earlier = undone(earlier);
  return earlier;
}

/** Takes a cell out of undo and redo, once it is locked. */
export function without(state: State, cell: Cell): Pick<State, 'past' | 'future'> {
  const [past, future] = [state.past, state.future].map((steps) =>
    steps.map((step) => step.filter((before) => before.cell !== cell)).filter((step) => step.length > 0),
  );
  return { past, future };
}

/** What the cells that differ held before. */
export function differences(before: Marks, after: Marks): CellBefore[] {
  return CELLS.filter(
    (cell) => before.digits[cell] !== after.digits[cell] || before.notes[cell] !== after.notes[cell],
  ).map((cell) => ({
    cell,
    digit: before.digits[cell],
    notes: before.notes[cell],
  }));
}

function restored(state: State, step: readonly CellBefore[]): State {
  const digits = [...state.digits];
  const notes = [...state.notes];
  for (const before of step.filter(({ cell }) => !isLocked(state, cell))) {
    digits[before.cell] = before.digit;
    notes[before.cell] = before.notes;
  }
  return { ...state, digits, notes, stage: 0 };
}
