import { makeUci } from 'chessops/util';
import { claimable } from '../../src/logic/games/chess/endings';
import { legalMoves } from '../../src/logic/games/chess/legality';
import { fenAt, positionOf } from '../../src/logic/games/chess/move-sequence';
import { readMove } from '../../src/logic/games/chess/notation';
import { chess, DEFAULT_OPTIONS } from '../../src/logic/games/chess/rules';
import { playerName } from '../../src/logic/match/players';
import { english } from './english';
import { sure } from './results';

export const FRIENDS = ['Ann', 'Bob'].map((name) => ({ kind: 'human', name }));

export const namesOf = (seats) => seats.map((seat) => english(playerName(seat)));

export function begin(options = {}) {
  return sure(chess.setUp({ ...DEFAULT_OPTIONS, ...options }, 0));
}

export function act(state, move) {
  return sure(chess.apply(state, move)).state;
}

/** The game after some moves, written as a score sheet has them. */
export function played(moves, state = begin(), spent) {
  return moves
    .split(' ')
    .reduce(
      (now, san) =>
        act(now, { type: 'move', uci: makeUci(sure(readMove(positionOf(fenAt(now)), san))), spent }),
      state,
    );
}

export function boardMoves(state) {
  return legalMoves(positionOf(fenAt(state))).map((move) => ({ type: 'move', uci: makeUci(move) }));
}

/** How many ways there are to play so many plies. Each but the last is made through the game's own Rules. */
export function perft(state, depth) {
  if (depth === 1) return boardMoves(state).length;
  // Published counts play on where too little is left to mate.
  const inPlay = { ...state, outcome: null };
  return boardMoves(inPlay).reduce((sum, move) => sum + perft(act(inPlay, move), depth - 1), 0);
}

export function anyOptions(random) {
  const control = random.chance(0.5) ? { base: 60_000, increment: 2000 } : null;
  return { ...DEFAULT_OPTIONS, white: 'random', isChess960: random.chance(0.5), control };
}

export function someMoves(state) {
  const moves = boardMoves(state).map((move) => Object.assign(move, { spent: 1500 }));
  return [...moves, { type: 'resign', colour: 'white' }, ...(claimable(state) ? [{ type: 'claim' }] : [])];
}

export function illegalMoves(state) {
  const legal = new Set(state.outcome ? [] : boardMoves(state).map(({ uci }) => uci));
  const tried = [
    'e2e5',
    'e1g1',
    'e8c8',
    'a1a8',
    'b1c3',
    'g8f6',
    'e2e4q',
    'd7d5',
    'e4e4',
    '0000',
    'Q@e4',
    'pass',
  ];
  return [
    ...tried.filter((uci) => !legal.has(uci)).map((uci) => ({ type: 'move', uci })),
    ...(claimable(state) ? [] : [{ type: 'claim' }]),
  ];
}
