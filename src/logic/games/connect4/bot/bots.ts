import type { Thinking } from '../../../match/bot';
import { COLOURS, landingCell } from '../board';
import { legalMoves } from '../legality';
import { completesLine } from '../lines';
import type { Move, State } from '../types';
import type { Level } from './levels';
import { search, type Effort } from './search';

/** The deepest search that is made, for Expert and for hints. */
export const FULL_EFFORT: Effort = { depth: 60, nodes: 130_000, noise: 2 };

const CLUB_EFFORT: Effort = { depth: 3, nodes: 50_000, noise: 24 };
const BEGINNER_EFFORT: Effort = { depth: 1, nodes: 5_000, noise: 70 };
const BEGINNER_CARELESSNESS = 0.6;

/** A computer player, which never resigns. */
export type BoardBot = (state: State, thinking: Thinking) => Move;

/** The computer players. */
export const BOTS: Readonly<Record<Level, BoardBot>> = {
  beginner: (state, thinking) =>
    thinking.random.chance(BEGINNER_CARELESSNESS)
      ? carelessMove(state, thinking)
      : search(state, BEGINNER_EFFORT, thinking).move,
  club: (state, thinking) => search(state, CLUB_EFFORT, thinking).move,
  expert: (state, thinking) => search(state, FULL_EFFORT, thinking).move,
};

// It still takes a win that is there: an opponent who plainly lets you off is no fun to beat.
function carelessMove(state: State, { random }: Thinking): Move {
  const drops = legalMoves(state).filter(({ kind }) => kind === 'drop');
  const winning = drops.find(({ column }) => {
    const cell = landingCell(state, column);
    return cell !== null && completesLine(state, cell, COLOURS[state.turn]);
  });
  return winning ?? random.pick(drops);
}
