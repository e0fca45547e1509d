import { attempt, type Oracle } from './oracle';
import { after, openColumns, winsAtOnce, type Position } from './position';
import { movesToWin, RANGES, reversed, type Verdict } from './solver';

/** What playing a column leads to with best play. */
export interface Proven {
  readonly verdict: Verdict;
  /** How many moves the winner makes from here, this one included; null for a draw, or if that is not proven. */
  readonly moves: number | null;
}

// Every column gets a short look before any gets a long one, so that a hard one does not use up the time.
const LOOKS = [50_000, 500_000, 2_500_000, 12_000_000];

/** As much as can be proven in time about each open column: every verdict first, and then how long each takes. */
export async function proveColumns(
  oracle: Oracle,
  position: Position,
  outOfTime: () => boolean,
): Promise<Map<number, Proven>> {
  const { solver, book } = oracle;
  const columns = openColumns(position);
  const here = book.find(position);
  const proven = new Map<number, Proven>();
  for (const column of columns) {
    const next = book.find(after(position, column));
    const verdict = next
      ? reversed(next.verdict)
      : (here?.verdict === 'loss' || here?.column === column) && here.verdict;
    if (winsAtOnce(position, column)) proven.set(column, { verdict: 'win', moves: 1 });
    else if (verdict) proven.set(column, { verdict, moves: null });
  }
  for (const nodes of LOOKS)
    for (const column of columns.filter((some) => !proven.has(some))) {
      const theirs = await attempt(oracle, { nodes, outOfTime }, () =>
        solver.verdict(after(position, column)),
      );
      if (theirs) proven.set(column, { verdict: reversed(theirs), moves: null });
    }
  for (const nodes of LOOKS)
    for (const [column, { verdict, moves }] of proven) {
      if (verdict === 'draw' || moves !== null) continue;
      const theirs = await attempt(oracle, { nodes, outOfTime }, () =>
        solver.score(after(position, column), RANGES[reversed(verdict)]),
      );
      if (theirs !== null) proven.set(column, { verdict, moves: movesToWin(position, -theirs) });
    }
  return proven;
}
