import type { Puzzle } from '../../../logic/games/sudoku/generate';
import type { Level } from '../../../logic/games/sudoku/levels';
import { randomSeed } from '../../../platform/entropy';
import { LazyWorker } from '../../../platform/lazy-worker';
import type { SudokuWorker } from './worker';

/** The one worker of the Sudoku page, which closes it on leaving. */
export const worker = new LazyWorker<SudokuWorker>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

const ahead = new Map<Level, Promise<Puzzle>>();

/** Begins on a level's next puzzle, so that it is ready when it is wanted. */
export function makeAhead(level: Level): Promise<Puzzle> {
  const making = ahead.get(level) ?? worker.ask<Puzzle>((remote) => remote.generate(level, randomSeed()));
  ahead.set(level, making);
  making.catch(() => ahead.delete(level));
  return making;
}

/** Takes the puzzle that was made ahead, and begins on the one after it. */
export async function takePuzzle(level: Level): Promise<Puzzle> {
  const puzzle = await makeAhead(level);
  ahead.delete(level);
  void makeAhead(level);
  return puzzle;
}
