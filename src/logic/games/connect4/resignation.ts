import type { Step } from '../../match/rules';
import type { Save } from '../../match/save';
import { accept, refuse, type Result } from '../../result';
import { msg } from '../../text/message';
import { opponentOf } from './board';
import type { Connect4, Move, Resignation, State } from './types';

/** Gives the game to the other player, and leaves the board and its fuses as they stand. */
export function resign(state: State, { seat }: Resignation): Result<Step<Connect4>> {
  if (state.outcome !== null) return refuse(msg('The game is over.'));
  return accept({
    state: { ...state, outcome: { result: 'win', winner: opponentOf(seat), reason: 'resignation' } },
    events: [{ type: 'resigned', seat }],
  });
}

/** The moves that were made on the board: all of the log but a resignation at its end. */
export function boardMoves({ log }: Pick<Save<Connect4>, 'log'>): Move[] {
  return log.flatMap(({ move }) => (move.kind === 'resign' ? [] : move));
}
