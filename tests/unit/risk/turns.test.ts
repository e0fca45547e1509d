import { describe, expect, it } from 'vitest';
import { risk } from '../../../src/logic/games/risk/rules';
import {
  A,
  attack,
  B,
  C,
  D,
  dealt,
  E,
  END_ATTACKS,
  END_TURN,
  F,
  fortify,
  pictureOf,
  place,
  play,
  refusal,
  reinforcing,
  ring,
} from '../../support/risk';

const FORTIFYING = { phase: { name: 'fortify' } };
const THREE_HUMANS = { roles: ['human', 'human', 'human'] };
const resign = (seat) => ({ type: 'resign', seat });

describe('fortifying', () => {
  const state = ring('r5 r1 r2 b1 r3 b1', FORTIFYING);

  it('moves along the player’s own territories, and ends the turn', () => {
    const after = play(state, fortify(A, C, 4));
    expect([pictureOf(after), after.turn, after.phase]).toEqual(['r1 r1 r6 b1 r3 b1', 1, reinforcing(3)]);
  });

  it.each([
    [fortify(A, E, 1), 'No path of your own territories leads from A to E.'],
    [fortify(A, D, 1), 'D is not yours.'],
    [fortify(A, C, 5), 'Choose from 1 to 4 armies.'],
    [fortify(B, C, 1), 'B has only one army, which must stay.'],
  ])('%#: is refused with the cause', (move, reason) => expect(refusal(state, move)).toBe(reason));

  it('follows a one-way border only in its direction', () => {
    const split = ring('r5 b1 b1 r5 b1 b1', FORTIFYING);
    expect([fortify(A, D, 1), fortify(D, A, 1)].map((move) => risk.apply(split, move).ok)).toEqual([
      true,
      false,
    ]);
  });

  it('goes only to a neighbour, by the house rule', () => {
    const strict = ring('r5 r1 r2 b1 r3 b1', { ...FORTIFYING, house: { fortifyNeighboursOnly: true } });
    expect([fortify(A, B, 1), fortify(A, C, 1)].map((move) => risk.apply(strict, move).ok)).toEqual([
      true,
      false,
    ]);
  });

  it('cannot overfill a territory', () => {
    expect(refusal(ring('r9 r999997 b1 b1 b1 b1', FORTIFYING), fortify(A, B, 3))).toBe(
      'Choose from 1 to 2 armies.',
    );
  });
});

it('skips eliminated players, and counts rounds from the first seat', () => {
  const state = ring('b1 b1 b1 y1 y1 y1', { ...FORTIFYING, first: 0, turn: 2 });
  expect(play(state, END_TURN)).toMatchObject({ turn: 1, round: 2 });
  expect(play({ ...state, first: 2 }, END_TURN)).toMatchObject({ turn: 1, round: 1 });
});

describe('the end', () => {
  const lastTurn = (picture, changes) =>
    play(ring(picture, { ...FORTIFYING, turn: 1, ...changes }), END_TURN).outcome;
  const COMPUTERS = { roles: ['computer', 'computer'] };

  it('comes with the last territory', () => {
    const won = play(ring('r50 r1 r1 r1 r1 b1'), attack(A, F));
    expect([won.outcome, risk.toAct(won)]).toEqual([{ result: 'win', winner: 0, reason: 'conquest' }, null]);
    expect(refusal(won, END_ATTACKS)).toBe('The game is over.');
  });

  it('comes at the round limit, on territories', () => {
    const limit = { house: { roundLimit: 3 }, round: 3 };
    expect(lastTurn('r99 r1 b1 b1 b1 b1', limit)).toEqual({
      result: 'win',
      winner: 1,
      reason: 'most-territories',
    });
    expect(lastTurn('r99 r1 r1 b1 b1 b1', limit)).toEqual({ result: 'draw', reason: 'tied' });
    expect(lastTurn('r99 r1 b1 b1 b1 b1', { ...limit, round: 2 })).toBeNull();
  });

  it.each([
    [{ ...COMPUTERS, round: 104, lastChange: 5 }, undefined],
    [{ ...COMPUTERS, round: 105, lastChange: 5 }, 'stalemate'],
    [{ ...COMPUTERS, round: 999, lastChange: 999 }, undefined],
    [{ ...COMPUTERS, round: 1000, lastChange: 1000 }, 'endless'],
    [{ round: 1000, lastChange: 5 }, undefined],
    [{ roles: ['computer', 'computer', 'human'], round: 105, lastChange: 5 }, 'stalemate'],
  ])('%#: is a draw only with no human left', (changes, reason) =>
    expect(lastTurn('r1 r1 b1 b1 b1 b1', changes)?.reason).toBe(reason),
  );
});

describe('resigning', () => {
  it('leaves the armies, discards the cards and passes the turn', () => {
    const after = play(ring('r5 r1 b1 b1 y1 y1', { hands: [[A], [], []] }), resign(0));
    expect([pictureOf(after), after.turn, after.discards]).toEqual(['r5 r1 b1 b1 y1 y1', 1, [A]]);
    expect(play({ ...after, ...FORTIFYING, turn: 2 }, END_TURN).turn).toBe(1);
  });

  it('gives the game to the last player', () => {
    expect(play(ring('r5 r1 b1 b1 b1 b1'), resign(0)).outcome).toEqual({
      result: 'win',
      winner: 1,
      reason: 'resignation',
    });
  });

  it('works in the start-up, in or out of turn', () => {
    let state = play(dealt({ roles: [...THREE_HUMANS.roles, 'human'] }), resign(2), resign(0));
    while (state.phase.name === 'deploy') state = play(state, place(state.owners.indexOf(state.turn)));
    expect(state).toMatchObject({ turn: 1, round: 1 });
  });

  it.each(['resign', 'hand-over'])('lets a waiting attack go ahead on %s', (type) => {
    const asked = play(ring('r9 r1 y1 y1 y1 b50', THREE_HUMANS), attack(A, F, 3));
    expect(play(asked, { type, seat: 1 })).toMatchObject({
      phase: { name: 'attack' },
      lastBattle: { from: A, to: F },
    });
  });

  it('is for humans only', () =>
    expect(refusal(ring('r5 r1 b1 b1 b1 b1'), resign(1))).toMatch(/Only a human/));
});
