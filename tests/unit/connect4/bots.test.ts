import { deepStrictEqual } from 'node:assert';
import { describe, expect, it } from 'vitest';
import { BOTS } from '../../../src/logic/games/connect4/bot/bots';
import { MOVE_CODES, pack, Position, Verdict } from '../../../src/logic/games/connect4/bot/position';
import { search } from '../../../src/logic/games/connect4/bot/search';
import { legalMoves } from '../../../src/logic/games/connect4/legality';
import { takeTurn } from '../../../src/logic/games/connect4/turn';
import { Random } from '../../../src/logic/match/random';
import { anyOptions, board, moves, opening, play, unhurried } from '../../support/connect4';

const ascending = (a, b) => a - b;
const contents = ({ grid, stock, turn }) => [
  grid.cells.join(),
  grid.threats.join(),
  grid.heights.join(),
  stock,
  turn,
];

function canWinAtOnce(state) {
  return legalMoves(state).some((move) => takeTurn(state, move).state.outcome?.winner === state.turn);
}

/** Whether the side to move can force a win within this many turns, by trying everything. */
function forcesWin(state, turns) {
  return legalMoves(state).some((move) => {
    const after = takeTurn(state, move).state;
    return after.outcome ? after.outcome.winner === state.turn : turns > 1 && mustLose(after, turns - 1);
  });
}

function mustLose(state, turns) {
  return legalMoves(state).every((move) => {
    const after = takeTurn(state, move).state;
    return after.outcome ? after.outcome.winner === after.turn : turns > 1 && forcesWin(after, turns - 1);
  });
}

describe('the search’s own copy of the rules', () => {
  it('agrees with the rules on moves, boards and results, and takes moves back', () => {
    const random = Random.fromSeed(5);
    const list = new Int8Array(MOVE_CODES);
    for (let game = 0; game < 120; game++) {
      let state = opening(anyOptions(random));
      const position = new Position(state);
      while (state.outcome === null) {
        const legal = legalMoves(state);
        const listed = Array.from(list.slice(0, position.listMoves(list, -1)));
        expect(listed.toSorted(ascending)).toEqual(legal.map(pack).toSorted(ascending));

        position.play(pack(random.pick(legal)));
        position.takeBack();
        deepStrictEqual(contents(position), contents(new Position(state)));

        const drops = legal.filter(({ kind }) => kind === 'drop');
        const move = random.pick(random.chance(0.7) ? drops : legal);
        state = takeTurn(state, move).state;
        const verdict = state.outcome ? (state.outcome.winner ?? Verdict.drawn) : Verdict.open;
        expect(position.play(pack(move))).toBe(verdict);
      }
    }
  });
});

describe('the search', () => {
  it('finds every win in three turns, and claims none that is not there', () => {
    const random = Random.fromSeed(9);
    let wins = 0;
    for (let game = 0; game < 60; game++) {
      let state = opening({ width: 5, height: 4, line: 3 + (game % 2) });
      for (; state.outcome === null; state = takeTurn(state, random.pick(legalMoves(state))).state) {
        const { forced } = search(state, { depth: 3, nodes: 1e6, noise: 0 }, unhurried());
        const claimed = forced?.result === 'win' ? forced.turns : Infinity;
        const wins3 = forcesWin(state, 3);
        expect(claimed <= 3).toBe(wins3);
        expect(claimed > 5 || forcesWin(state, claimed)).toBe(true);
        wins += Number(wins3);
      }
    }
    expect(wins).toBeGreaterThan(50);
  });

  it('stops when time is up', () => {
    const hurried = { ...unhurried(), outOfTime: () => true };
    expect(search(opening(), { depth: 60, nodes: 1e9, noise: 0 }, hurried).nodes).toBeLessThan(5000);
  });
});

describe.each(['beginner', 'club', 'expert'])('%s', (level) => {
  it.each([1, 2, 3, 4])('takes a win (seed %i)', (seed) => {
    expect(BOTS[level](play(opening(), '1 1 2 2 3 3'), unhurried(seed))).toEqual(moves('4')[0]);
  });
});

describe.each(['club', 'expert'])('%s with the specials', (level) => {
  const answer = (state) => takeTurn(state, BOTS[level](state, unhurried())).state;

  it('stops a line', () => expect(canWinAtOnce(answer(play(opening(), '1 1 2 2 3')))).toBe(false));

  it('blitzes a threat at both ends', () => {
    expect(BOTS[level](board('....... ....... ..rr... ..yyy..'), unhurried()).kind).toBe('blitz');
  });

  it('does not let a blast drop the opponent into a line', () => {
    expect(answer(board('yy.... rr.... 1y.... rryy..')).outcome).toBeNull();
  });

  it('wins with a bomb that the other one sets off', () => {
    const state = play(opening({ width: 6, height: 5 }), '3 4 2 3 6 4 4 T6 1 4');
    expect(BOTS[level](state, unhurried())).toEqual(moves('T5')[0]);
    expect(answer(state).outcome).toMatchObject({ winner: 0, reason: 'fell-into-line' });
  });
});
