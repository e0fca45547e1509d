import { Match } from '../../src/logic/match/match';
import { human } from '../../src/logic/match/players';
import { newSave } from '../../src/logic/match/save';
import { errorsIn, isLocked, revealsLeft } from '../../src/logic/games/sudoku/board';
import { generate } from '../../src/logic/games/sudoku/generate';
import { CELLS } from '../../src/logic/games/sudoku/grid';
import { sudoku } from '../../src/logic/games/sudoku/rules';
import { solve } from '../../src/logic/games/sudoku/solver';
import { CHECKING } from '../../src/logic/games/sudoku/types';
import { sure } from './results';

export const PUZZLE = generate('easy', 1);
export const SOLUTION = solve(PUZZLE.givens).solution;
export const EMPTY = CELLS.filter((cell) => PUZZLE.givens[cell] === 0);

export const right = (cell) => ({ type: 'enter', cell, digit: SOLUTION[cell] });

export function matchOf(options = {}, ...moves) {
  const start = sure(sudoku.setUp({ ...PUZZLE, source: 'new', checking: 'solution', ...options }, 1));
  const match = new Match(
    sudoku,
    newSave(sudoku, { id: 'sudoku', now: 0, seed: 1, seats: [human('', 'you')], start }),
  );
  sure(match.playAll(moves));
  return match;
}

/** A puzzle with a few cells left, so that random play soon ends. */
export function anyOptions(random) {
  const left = random.shuffled(EMPTY).slice(0, 6);
  const givens = SOLUTION.map((digit, cell) => (left.includes(cell) ? 0 : digit));
  return { ...PUZZLE, givens, source: 'new', checking: random.pick(CHECKING) };
}

export function someMoves(state) {
  const open = CELLS.filter((cell) => state.digits[cell] !== state.solution[cell]);
  const others = [
    { type: 'enter', cell: open[0], digit: (state.solution[open[0]] % 9) + 1 },
    { type: 'note', cell: open[0], digit: state.solution[open[0]] },
    ...['fill-notes', 'undo', 'redo', 'ask', 'reveal', 'rewind'].map((type) => ({ type })),
  ];
  return [
    ...open.map((cell) => ({ type: 'enter', cell, digit: state.solution[cell] })),
    ...others.filter((move) => sudoku.apply(state, move).ok),
  ];
}

export function illegalMoves(state) {
  const cell = CELLS.findLast((some) => isLocked(state, some));
  return [
    ...[0, 1, 9].flatMap((digit) => ['enter', 'note'].map((type) => ({ type, cell, digit }))),
    ...(revealsLeft(state) === 0 ? [{ type: 'reveal' }] : []),
    ...(errorsIn(state).length === 0 ? [{ type: 'rewind' }] : []),
  ];
}

/** Marking mistakes tells the player about filled cells, but never about empty ones. */
export function withOtherSecrets(state) {
  const isSecret = (cell) => state.digits[cell] === 0 || state.checking !== 'solution';
  return {
    ...state,
    random: [1, 2, 3, 4],
    solution: state.solution.map((digit, cell) => (isSecret(cell) ? 10 - digit : digit)),
  };
}
