import { INITIAL_FEN } from 'chessops/fen';
import { describe, expect, it } from 'vitest';
import { clockFace, onTheClock, timeLeft } from '../../../src/logic/games/chess/clocks';
import { detail, narrate } from '../../../src/logic/games/chess/commentary';
import { claimable } from '../../../src/logic/games/chess/endings';
import { fenAt, positionOf, stateAt } from '../../../src/logic/games/chess/move-sequence';
import { balance, capturesBy } from '../../../src/logic/games/chess/material';
import { chess, DEFAULT_OPTIONS } from '../../../src/logic/games/chess/rules';
import { score } from '../../../src/logic/games/chess/score';
import { FORM, optionsOf, rematch, repairOf, setUpFault } from '../../../src/logic/games/chess/set-up';
import { chess960Fen } from '../../../src/logic/games/chess/starts';
import { Match } from '../../../src/logic/match/match';
import { computer } from '../../../src/logic/match/players';
import { newSave } from '../../../src/logic/match/save';
import { parse } from '../../../src/logic/schema';
import { act, begin, FRIENDS, perft, played } from '../../support/chess';
import { english } from '../../support/english';
import { sure } from '../../support/results';

const SHUFFLE = 'Nf3 Nf6 Ng1 Ng8';
const control = { base: 60_000, increment: 2000 };
const against = (level) => [FRIENDS[0], computer(level, 'level', Number(level))];
const matchOf = (start, seats) =>
  new Match(chess, newSave(chess, { id: 'a', now: 0, seed: 0, seats, start }));

describe('moves', () => {
  it('are as many as is published', () =>
    expect([1, 2, 3].map((depth) => perft(begin(), depth))).toEqual([20, 400, 8902]));

  it.each([
    ['e4 e5 Nf3 Nc6 Bc4 Bc5', 'e1h1', 'White castles kingside.'],
    ['e4 a6 e5 d5', 'e5d6', 'White pawn from e5 to d6, taking a pawn en passant.'],
    [
      'e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6',
      'b7a8n',
      'White pawn from b7 to a8, taking a rook, becoming a knight.',
    ],
  ])('after %s, %s is told in words', (moves, uci, words) => {
    const { state, events } = sure(chess.apply(played(moves), { type: 'move', uci }));
    expect(english(narrate(events, FRIENDS, state))).toBe(words);
  });

  it('count a promoted piece in the balance, and not as a capture', () => {
    const state = played('e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 bxa8=Q');
    expect(capturesBy(state, 'white')).toEqual(['rook', 'pawn', 'pawn', 'pawn']);
    expect(balance(positionOf(fenAt(state)).board, 'white')).toBe(16);
  });
});

describe('a game ends', () => {
  it.each([
    ['checkmate', null, 'f3 e5 g4 Qh4'],
    ['stalemate', '7k/8/6K1/8/8/8/8/5Q2 w - - 0 1', 'Qf7'],
    ['insufficient-material', '7k/8/8/8/8/2p5/8/KN6 w - - 0 1', 'Nxc3'],
    ['fivefold-repetition', null, Array(4).fill(SHUFFLE).join(' ')],
    ['seventy-five-moves', '7k/8/8/8/8/8/8/KR6 w - - 149 100', 'Rb2'],
    ['checkmate', '7k/8/6K1/8/8/8/8/1R6 w - - 149 100', 'Rb8'],
  ])('at once by %s', (reason, fen, moves) => {
    const state = played(moves, begin({ fen }));
    expect(state.outcome.reason).toBe(reason);
    expect(english(detail(state))).not.toBe('');
  });

  it('by resignation on either side’s turn, or by agreement', () => {
    expect(act(begin({ white: 1 }), { type: 'resign', colour: 'black' }).outcome).toEqual({
      result: 'win',
      winner: 1,
      reason: 'resignation',
    });
    expect(act(begin(), { type: 'agree' }).outcome).toEqual({ result: 'draw', reason: 'agreement' });
  });

  it('by a claim of repetition, where an en passant capture was never legal', () => {
    const state = played('e4 c5 e5 Qb6 Nf3 Qe6 Ng1 d5 Nf3 Nc6 Ng1 Nb8 Nf3 Nc6 Ng1 Nb8');
    expect(state.outcome).toBeNull();
    expect(act(state, { type: 'claim' }).outcome.reason).toBe('threefold-repetition');
    expect(chess.apply(played('a3', state), { type: 'claim' }).ok).toBe(false);
  });

  it('not by repetition, where one of the three had a right that the others lack', () => {
    expect(claimable(played(`e4 a6 e5 d5 ${SHUFFLE} ${SHUFFLE}`))).toBeNull();
    expect(claimable(played('Nf3 Nf6 Rg1 Rg8 Rh1 Rh8 Rg1 Rg8 Rh1 Rh8'))).toBeNull();
  });

  it('by a claim after fifty moves, and not one ply sooner', () => {
    const state = begin({ fen: '7k/8/8/8/8/8/8/KR6 w - - 99 80' });
    expect([claimable(state), claimable(played('Rb2', state))]).toEqual([null, 'fifty-moves']);
  });

  it('not with a knight against a bishop', () => {
    expect(played('Nxc3', begin({ fen: '6bk/8/8/8/8/2p5/8/KN6 w - - 0 1' })).outcome).toBeNull();
  });

  it.each([
    [
      'a lone king draws',
      '7k/8/8/8/8/8/8/KQ6 b - - 0 1',
      { result: 'draw', reason: 'time-against-insufficient-material' },
    ],
    [
      'king and bishop, with a pawn, loses',
      '5b1k/8/8/8/8/8/P7/K7 b - - 0 1',
      { result: 'win', winner: 1, reason: 'time' },
    ],
  ])('on time: against %s', (_, fen, outcome) => {
    expect(act(played('Kg8', begin({ fen, control })), { type: 'flag' }).outcome).toEqual(outcome);
  });
});

describe('the clocks', () => {
  const times = (state, spent) => ['white', 'black'].map((colour) => timeLeft(state, colour, spent));

  it('start after the first move, and gain the increment', () => {
    expect(onTheClock(begin({ control }))).toBeNull();
    expect(times(played('e4 e5 Nf3', begin({ control }), 5000), 1000)).toEqual([57_000, 56_000]);
  });

  it('do not let a late move count', () => {
    const state = played('e5', played('e4', begin({ control })), 60_000);
    expect([state.plies.length, state.outcome.reason, times(state)]).toEqual([1, 'time', [60_000, 0]]);
  });

  it.each([
    { type: 'resign', colour: 'white' },
    { type: 'resign', colour: 'black' },
    { type: 'agree' },
    { type: 'claim' },
  ])('stop where they stood at %j, which is too late once the time has gone', (move) => {
    const state = played(`${SHUFFLE} ${SHUFFLE}`, begin({ control }), 2000);
    const ended = sure(parse(chess.stateSchema, act(state, { ...move, spent: 25_000 })));
    expect(times(ended, 9000)).toEqual([35_000, 60_000]);
    expect(times(stateAt(ended, 2))).toEqual([60_000, 60_000]);
    expect(act(state, { ...move, spent: 60_000 }).outcome).toEqual({
      result: 'win',
      winner: 1,
      reason: 'time',
    });
  });

  it('are both put back by a takeback', () => {
    const match = matchOf(begin({ control }), against('1'));
    match.playAll(
      ['e2e4', 'e7e5', 'g1f3', 'b8c6'].map((uci, ply) => ({ type: 'move', uci, spent: 3000 * ply })),
    );
    expect(times(match.state)).toEqual([56_000, 52_000]);
    match.undo();
    expect(times(match.state)).toEqual([60_000, 59_000]);
  });

  it('read nought only when the time is gone', () => {
    expect([60_000, 59_001, 9950, 9900, 1, 0].map(clockFace).map(english)).toEqual([
      '1:00',
      '1:00',
      '0:10',
      '0:09.9',
      '0:00.1',
      '0:00.0',
    ]);
  });
});

describe('set-up', () => {
  const formOf = (query) => FORM.read(query).values;

  it('has 960 different starts, each with its bishops apart and its king between its rooks', () => {
    const ranks = Array.from({ length: 960 }, (_, number) => chess960Fen(number).slice(0, 8));
    expect(new Set(ranks).size).toBe(960);
    expect(ranks.filter((rank) => !/r.*k.*r/.test(rank) || !/b(..)*b/.test(rank))).toEqual([]);
    expect(chess960Fen(518)).toBe(INITIAL_FEN);
  });

  it.each([
    ['4k3/8/8/8/8/8/8/R3K3 w KQkq - 0 1', '4k3/8/8/8/8/8/8/R3K3 w Q - 0 1', 'castling rights'],
    ['4k3/8/8/8/8/8/8/R4K1R w KQ - 0 1', '4k3/8/8/8/8/8/8/R4K1R w - - 0 1', 'castling rights'],
    ['4k3/8/8/8/8/8/P7/4K3 w - e6 0 1', '4k3/8/8/8/8/8/P7/4K3 w - - 0 1', 'en passant square e6'],
  ])('repairs %s, and says so', (fen, first, words) => {
    expect(begin(optionsOf(formOf({ fen }))).first).toBe(first);
    expect(english(repairOf(formOf({ fen })))).toContain(words);
  });

  it.each([
    ['4k3/8/8/8/8/8/8/4RK2 w - - 0 1', 'not to move is in check'],
    ['8/8/8/8/8/8/8/4K3 w - - 0 1', 'one king'],
    ['7k/5Q2/6K1/8/8/8/8/8 b - - 0 1', 'over already, by stalemate'],
    ['4k3/pppppppp/p7/8/8/8/8/4K3 w - - 0 1', 'more pieces than a game could give'],
    ['hello', 'eight ranks'],
  ])('refuses %s', (fen, words) => expect(english(setUpFault(formOf({ fen })))).toContain(words));

  it('keeps Chess960’s castling rights where a FEN names their files', () => {
    const fen = '4k3/8/8/8/8/8/8/1R3K1R w HB - 0 1';
    expect(repairOf(formOf({ fen }))).toBeNull();
    expect(fenAt(played('O-O', begin(optionsOf(formOf({ fen })))))).toBe('4k3/8/8/8/8/8/8/1R3RK1 b - - 1 1');
  });

  it('swaps the colours for a rematch', () => {
    const { save } = matchOf(begin({ control }), FRIENDS);
    expect(rematch(save).options).toEqual({ ...DEFAULT_OPTIONS, white: 1, control });
  });
});

it('earns ten points a level, and none from a chosen position', () => {
  const points = (start) => {
    const match = matchOf(start, against('3'));
    match.play({ type: 'resign', colour: 'black' });
    return score(match.save).points;
  };
  expect([begin(), begin({ isChess960: true }), begin({ fen: INITIAL_FEN })].map(points)).toEqual([
    [30, 0],
    [30, 0],
    [0, 0],
  ]);
});

it('refuses a stored game whose moves do not lead to its position', () => {
  const state = played('e4 e5');
  const forged = { ...state, plies: state.plies.with(1, { ...state.plies[1], fen: INITIAL_FEN }) };
  expect(english(parse(chess.stateSchema, forged).reason)).toContain('do not lead to');
});
