import type { Proof } from './book';
import { after, openColumns, winsAtOnce, type Position } from './position';
import { RANGES, type Solver } from './solver';

/** A position that takes more nodes than this to prove, from an empty table, belongs in the book. */
export const QUICK_NODES = 2_000_000;

/** Finds a column that wins, or else one that draws, or else one that loses last. The board must have room. */
export function prove(solver: Solver, position: Position): Proof {
  const columns = openColumns(position);
  const winning =
    columns.find((column) => winsAtOnce(position, column)) ?? solver.columnReaching(position, 1);
  if (winning !== null) return { verdict: 'win', column: winning };
  const drawing = solver.columnReaching(position, 0);
  if (drawing !== null) return { verdict: 'draw', column: drawing };
  const longest = solver.columnReaching(position, solver.score(position, RANGES.loss));
  return { verdict: 'loss', column: longest ?? columns[0] };
}

/** The quickest win; or, of the columns that draw or that lose last, the one that is easiest to answer wrongly. */
export function sharpen(solver: Solver, position: Position, proof: Proof): Proof {
  if (winsAtOnce(position, proof.column)) return proof;
  const score = solver.score(position, RANGES[proof.verdict]);
  if (proof.verdict === 'win')
    return { ...proof, column: solver.columnReaching(position, score) ?? proof.column };
  const equals = openColumns(position).filter(
    (column) => !solver.reaches(after(position, column), 1 - score),
  );
  if (equals.length < 2) return proof;
  const risks = equals.map((column) =>
    shareOfGoodReplies(solver, after(position, column), score < 0 ? 1 : 0),
  );
  return { ...proof, column: equals[risks.indexOf(Math.min(...risks))] };
}

function shareOfGoodReplies(solver: Solver, position: Position, target: number): number {
  const replies = openColumns(position);
  // Nobody overlooks four in a row.
  if (replies.some((column) => winsAtOnce(position, column))) return 1;
  return (
    replies.filter((column) => !solver.reaches(after(position, column), 1 - target)).length / replies.length
  );
}
