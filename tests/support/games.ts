import { LEVELS as CHESS_LEVELS } from '../../src/logic/games/chess/engine/levels';
import { chess } from '../../src/logic/games/chess/rules';
import { BOTS } from '../../src/logic/games/connect4/bot/bots';
import { legalMoves } from '../../src/logic/games/connect4/legality';
import { connect4 } from '../../src/logic/games/connect4/rules';
import { mastermind } from '../../src/logic/games/mastermind/rules';
import { BOTS as RISK_BOTS } from '../../src/logic/games/risk/bots/bots';
import { risk } from '../../src/logic/games/risk/rules';
import { sudoku } from '../../src/logic/games/sudoku/rules';
import * as chessTable from './chess';
import { anyOptions } from './connect4';
import * as codes from './mastermind';
import * as riskTable from './risk';
import * as puzzles from './sudoku';

/** Every game, as the contract and fixture tests need it. */
export const GAMES = [
  {
    rules: connect4,
    bots: BOTS,
    anyOptions,
    legalMoves,
    illegalMoves(state) {
      const legal = new Set(legalMoves(state).map((move) => JSON.stringify(move)));
      return ['drop', 'blitz', 'bomb']
        .flatMap((kind) =>
          [-1, 0.5, ...state.columns.keys(), state.width].map((column) => ({ kind, column })),
        )
        .filter((move) => !legal.has(JSON.stringify(move)));
    },
    /** The same position with everything changed that the seat may not know. Nothing is hidden here. */
    withOtherSecrets: (state) => structuredClone(state),
  },
  {
    rules: chess,
    // Its computer players need the engine, so their moves are checked in tests/unit/chess.
    bots: {},
    levels: CHESS_LEVELS,
    anyOptions: chessTable.anyOptions,
    legalMoves: chessTable.someMoves,
    illegalMoves: chessTable.illegalMoves,
    withOtherSecrets: (state) => structuredClone(state),
  },
  {
    rules: mastermind,
    bots: codes.BOTS,
    anyOptions: codes.anyOptions,
    legalMoves: codes.someMoves,
    illegalMoves: codes.illegalMoves,
    withOtherSecrets: codes.withOtherSecrets,
    seating: (state) => ({ ...state, phase: 'guess', asked: null }),
  },
  {
    rules: risk,
    bots: RISK_BOTS,
    anyOptions: riskTable.anyOptions,
    legalMoves: riskTable.someMoves,
    illegalMoves: riskTable.illegalMoves,
    withOtherSecrets: riskTable.withOtherSecrets,
    /** The same position, ready for this level to move in it. */
    seating: (state, level) =>
      level === 'cheater' ? { ...state, roles: state.roles.with(state.turn, level) } : state,
  },
  {
    rules: sudoku,
    bots: {},
    anyOptions: puzzles.anyOptions,
    legalMoves: puzzles.someMoves,
    illegalMoves: puzzles.illegalMoves,
    withOtherSecrets: puzzles.withOtherSecrets,
  },
].map((game) => Object.assign(game, { id: game.rules.id, levels: game.levels ?? Object.keys(game.bots) }));
