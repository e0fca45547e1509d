import { Random } from '../../match/random';
import type { Rules } from '../../match/rules';
import { accept, refuse } from '../../result';
import { COLOURS, shapeFault } from './board';
import { moveFault } from './legality';
import { resign } from './resignation';
import { moveSchema, stateSchema } from './schemas';
import { takeTurn } from './turn';
import type { Connect4, Options } from './types';

/** The usual board, with specials, red to start. */
export const DEFAULT_OPTIONS: Options = { width: 7, height: 6, line: 4, specials: true, first: 0 };

/** Connect 4 with Blitz and Time Bomb. */
export const connect4: Rules<Connect4> = {
  id: 'connect4',
  migrations: [],
  stateSchema,
  moveSchema,

  setUp(options, seed) {
    const fault = shapeFault(options);
    if (fault !== null) return refuse(fault);
    const { width, height, line, specials, first } = options;
    return accept({
      width,
      height,
      line,
      columns: Array.from({ length: width }, () => []),
      specials,
      turn: first === 'random' ? Random.fromSeed(seed).below(COLOURS.length) : first,
      stock: COLOURS.map(() => ({ blitz: specials, bomb: specials })),
      lastDrop: null,
      outcome: null,
    });
  },

  apply(state, move) {
    if (move.kind === 'resign') return resign(state, move);
    const fault = moveFault(state, move);
    return fault === null ? accept(takeTurn(state, move)) : refuse(fault);
  },

  seatCount: () => COLOURS.length,
  toAct: (state) => (state.outcome === null ? state.turn : null),
  view: (state) => state,
  outcome: (state) => state.outcome,
  reveals: () => false,
  senders: (_, move) => (move.kind === 'resign' ? [move.seat] : undefined),
};
