import type { Thinking } from '../../match/bot';
import { forcedBy, type Finding } from './bot/search';
import { explain, hint, type Hint } from './coach';
import { proveColumns, type Proven } from './solver/columns';
import type { Oracle } from './solver/oracle';
import { hasSolvedShape, positionOf } from './solver/position';
import type { State } from './types';

/** What dropping in a column is worth: a proven result, or else the search's estimate. */
export interface Worth {
  readonly word: Proven['verdict'] | 'good' | 'even' | 'poor';
  readonly moves: number | null;
  readonly isProven: boolean;
}

/** A hint, with the worth of each column; null for one that is full. */
export interface Outlook extends Hint {
  readonly worths: readonly (Worth | null)[];
}

// Among equals the search's own choice stands, since it blocks one threat of two and leans to the middle.
const LIKING = 0.5;
const CLEAR_LEAD = 45;
const LARGER_THAN_ANY_SCORE = 100_000;
const PROSPECTS = {
  win: 'With best play you win.',
  draw: 'With best play it is a draw.',
  loss: 'With best play you still lose.',
};

/** The best move and why, and what every column leads to. `proving` and `estimating` each start their own clock. */
export async function outlook(
  state: State,
  oracle: () => Promise<Oracle>,
  proving: () => Thinking,
  estimating: () => Thinking,
): Promise<Outlook> {
  const position = positionOf(state);
  const proven = position
    ? await proveColumns(await oracle(), position, proving().outOfTime)
    : new Map<number, Proven>();
  const finding = hint(state, estimating());
  const drops = finding.scores.filter(({ move }) => move.kind === 'drop');
  const worths = state.columns.map((_, column): Worth | null => {
    const [proof, drop] = [proven.get(column), drops.find(({ move }) => move.column === column)];
    return proof
      ? { word: proof.verdict, moves: proof.moves, isProven: true }
      : drop
        ? estimate(drop.score)
        : null;
  });
  if (proven.size === 0)
    return { move: finding.move, worths, text: `${finding.text} ${caveat(state, worths)}` };

  // The quickest proven win, then a proven draw, then the unproven, then the slowest loss. The search breaks ties.
  const rank = ({ move, score }: Finding['scores'][number]): number => {
    const [proof, leaning] = [
      proven.get(move.column),
      (score + (move.column === finding.move.column ? LIKING : 0)) / LARGER_THAN_ANY_SCORE,
    ];
    if (proof === undefined || proof.verdict === 'draw') return (proof ? 1 : 0) + leaning;
    return (proof.verdict === 'win' ? 1 : -1) * (100 - (proof.moves ?? 50)) + leaning;
  };
  const { move } = drops.reduce((best, other) => (rank(other) > rank(best) ? other : best));
  const proof = proven.get(move.column);
  const isSettled = proof?.verdict === 'win' || proven.size === drops.length;
  const isLongestKnown = [...proven.values()].every(({ moves }) => moves !== null);
  const forced = proof && isSettled ? forcedFrom(proof, isLongestKnown) : null;
  const prospect = proof && isSettled && forced === null ? PROSPECTS[proof.verdict] : '';
  return {
    move,
    worths,
    text: [explain(state, { move, forced }), prospect, caveat(state, worths)].filter(Boolean).join(' '),
  };
}

/** A worth in words, for someone who cannot see its label. */
export function worthText({ word, moves, isProven }: Worth): string {
  return `${isProven ? '' : 'estimated '}${word}${moves === null ? '' : ` in ${moves}`}`;
}

function estimate(score: number): Worth {
  const forced = forcedBy(score);
  if (forced) return { word: forced.result, moves: Math.ceil(forced.turns / 2), isProven: false };
  return {
    word: Math.abs(score) < CLEAR_LEAD ? 'even' : score > 0 ? 'good' : 'poor',
    moves: null,
    isProven: false,
  };
}

function forcedFrom({ verdict, moves }: Proven, isLongestKnown: boolean): Finding['forced'] {
  if (verdict === 'draw' || moves === null) return null;
  if (verdict === 'win') return { result: verdict, turns: 2 * moves - 1 };
  return isLongestKnown ? { result: verdict, turns: 2 * moves } : null;
}

function caveat(state: State, worths: readonly (Worth | null)[]): string {
  if (!hasSolvedShape(state)) return 'Values marked ≈ are estimates: only 7 × 6 is solved.';
  if (positionOf(state) === null) return 'Values marked ≈ are estimates, since specials are in play.';
  if (worths.some((worth) => worth?.isProven === false))
    return 'Values marked ≈ are estimates: they were not proven in time.';
  const lacksMoves = worths.some((worth) => worth && worth.word !== 'draw' && worth.moves === null);
  return lacksMoves ? 'Some columns were too deep to count the moves.' : '';
}
