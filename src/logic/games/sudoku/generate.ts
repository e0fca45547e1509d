import { Random } from '../../match/random';
import { grade, type Grade } from './grade';
import { BOXES, CELLS, CELLS_OF, DIGITS, type Digits } from './grid';
import { TERMS, type Level } from './levels';
import { countSolutions, solve } from './solver';

/** A puzzle with one solution, and how hard it is. */
export interface Puzzle extends Grade {
  readonly givens: Digits;
}

// Digging stops early for the gentler levels, since a sparse grid is slow going even when every step is plain.
const FEWEST_GIVENS: Readonly<Record<Level, number>> = {
  easy: 36,
  medium: 28,
  hard: 0,
  expert: 0,
  master: 0,
};
// Longer chains than this are more than a person can follow.
const HARDEST_MADE = 6.9;

/** A puzzle of a level, the same for the same seed. Daily puzzles depend on that, and a test pins it. */
export function generate(level: Level, seed: number): Puzzle {
  const random = Random.fromSeed(seed);
  for (;;) {
    const givens = dug(filledGrid(random), FEWEST_GIVENS[level], random);
    const graded = grade(givens, Math.min(TERMS[level].hardest, HARDEST_MADE));
    if (graded.explained && graded.level === level) return { givens, ...graded };
  }
}

/** Adds random digits until one solution is left. The order in which the solver searches then has no say in it. */
function filledGrid(random: Random): Digits {
  let grid = Array<number>(81).fill(0);
  // The three boxes on the diagonal cannot clash.
  for (const box of [BOXES[0], BOXES[4], BOXES[8]])
    for (const [place, digit] of random.shuffled(DIGITS).entries()) grid[CELLS_OF[box][place]] = digit;
  for (const cell of random.shuffled(CELLS.filter((some) => grid[some] === 0))) {
    const digit = random.shuffled(DIGITS).find((some) => countSolutions(grid.with(cell, some)) > 0);
    grid = grid.with(cell, digit ?? 0);
    if (countSolutions(grid) < 2) break;
  }
  return solve(grid).solution ?? filledGrid(random);
}

/** Empties cells in opposite pairs, for as long as the solution stays the only one. */
function dug(solution: Digits, fewest: number, random: Random): Digits {
  let givens = solution;
  for (const cell of random.shuffled(CELLS.slice(0, 41))) {
    const fewer = givens.with(cell, 0).with(80 - cell, 0);
    if (fewer.filter(Boolean).length >= fewest && countSolutions(fewer) === 1) givens = fewer;
  }
  return givens;
}
