import { BOTS } from '../../src/logic/connect4/bot/bots';
import { legalMoves } from '../../src/logic/connect4/legality';
import { connect4 } from '../../src/logic/connect4/rules';
import { anyOptions } from './connect4';

/** Every game, as the contract and fixture tests need it. */
export const GAMES = [
  {
    rules: connect4,
    bots: BOTS,
    anyOptions,
    legalMoves,
    /** Moves that may or may not be legal. */
    wildMoves: (state) =>
      ['drop', 'blitz', 'bomb'].flatMap((kind) =>
        [-1, 0.5, ...state.columns.keys(), state.width].map((column) => ({ kind, column })),
      ),
    /** The same position with everything changed that the seat may not know. Nothing is hidden here. */
    withOtherSecrets: (state) => structuredClone(state),
  },
].map((game) => Object.assign(game, { id: game.rules.id, levels: Object.keys(game.bots) }));
