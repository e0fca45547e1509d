import type { Thinking } from '../../../match/bot';
import { BOTS } from '../bot/bots';
import type { Move, State } from '../types';
import { attempt, type Oracle } from './oracle';
import { positionOf } from './position';
import { prove, QUICK_NODES, sharpen } from './proof';

/** When Perfect stops looking for a better way to the same result. */
export const PERFECT_MS = 1300;

/** Perfect's move. A deadline never costs it a win or a draw: only their speed, or the length of its defence. */
export async function perfectMove(oracle: Oracle, state: State, thinking: Thinking): Promise<Move> {
  const { solver, book } = oracle;
  const position = positionOf(state);
  if (position === null) return BOTS.expert(state, thinking);
  const known = book.find(position);
  if (known) return { kind: 'drop', column: known.column };

  const { outOfTime } = thinking;
  const isLost = (await attempt(oracle, {}, () => solver.verdict(position))) === 'loss';
  const proof = await attempt(oracle, isLost ? { outOfTime } : {}, () => prove(solver, position));
  if (proof === null) return BOTS.club(state, thinking);
  const sharper = await attempt(oracle, { nodes: QUICK_NODES, outOfTime }, () =>
    sharpen(solver, position, proof),
  );
  return { kind: 'drop', column: (sharper ?? proof).column };
}
