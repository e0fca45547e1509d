import type { Book } from './book';
import type { Solver } from './solver';

/** The solver and its book, and the way to let other work run during a long search. */
export interface Oracle {
  readonly solver: Solver;
  readonly book: Book;
  readonly rest: () => Promise<void>;
}

/** When to give up on a proof. */
export interface SearchLimit {
  readonly nodes?: number;
  readonly outOfTime?: () => boolean;
}

// A few hundredths of a second. A browser lets a busy worker run on for seconds after it is told to end.
const NODES_BETWEEN_RESTS = 300_000;

/** What `work` gives, or null if the limit is reached first. It starts again after each rest, and the table carries it on. */
export async function attempt<T>(
  { solver, rest }: Oracle,
  { nodes = Infinity, outOfTime }: SearchLimit,
  work: () => T,
): Promise<T | null> {
  for (let left = nodes; left > 0; left -= NODES_BETWEEN_RESTS) {
    if (outOfTime?.()) break;
    const done = solver.within({ nodes: Math.min(left, NODES_BETWEEN_RESTS), outOfTime }, work);
    if (done !== null) return done;
    await rest();
  }
  return null;
}
