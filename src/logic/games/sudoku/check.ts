import { accept, refuse, type Refusal, type Result } from '../../result';
import { msg } from '../../text/message';
import type { Puzzle } from './generate';
import { grade } from './grade';
import { CELLS_OF, clashesIn, HOUSES_OF, type Digits } from './grid';
import { houseName } from './names';
import { solve } from './solver';

/** The one solution of some givens, or why they have no such thing. */
export function solutionOf(givens: Digits): Result<Digits> {
  const { count, solution } = solve(givens);
  if (count === 2) return refuse(msg('It has more than one solution, so it needs more givens.'));
  if (solution !== null) return accept(solution);
  const cell = clashesIn(givens).at(0);
  if (cell === undefined) return refuse(msg('It has no solution. Check the givens for a slip.'));
  const [house] = HOUSES_OF[cell].filter(
    (some) => CELLS_OF[some].filter((other) => givens[other] === givens[cell]).length > 1,
  );
  return refuse(
    msg('It has no solution: {house} has more than one {digit}.', {
      house: houseName(house),
      digit: givens[cell],
    }),
  );
}

/** Givens from outside as a graded puzzle, or why they are not one. */
export function checkPuzzle(givens: Digits): Result<Puzzle> {
  const solution = solutionOf(givens);
  return solution.ok ? accept({ givens, ...grade(givens) }) : solution;
}

/** Why givens that have a solution still make no game, or null. */
export function nothingToSolve(givens: Digits): Refusal | null {
  return givens.includes(0) ? null : refuse(msg('It is solved already: every cell is filled in.'));
}

/** The same as `checkPuzzle`, for a puzzle that is to be played. */
export function checkPlayable(givens: Digits): Result<Puzzle> {
  const checked = checkPuzzle(givens);
  return (checked.ok && nothingToSolve(givens)) || checked;
}
