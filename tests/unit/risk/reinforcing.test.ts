import { describe, expect, it } from 'vitest';
import { incomeOf, MAX_ARMIES } from '../../../src/logic/games/risk/board';
import { bestSet, isSet, nextSetValue, tradeStanding, WILD } from '../../../src/logic/games/risk/cards';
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
  matchOf,
  pictureOf,
  place,
  play,
  refusal,
  reinforcing,
  ring,
  trade,
  WORLD,
} from '../../support/risk';

// On the ring, A and D are infantry, B and E cavalry, and C and F artillery.
const holding = (hand, changes = {}) =>
  ring('r1 r1 b1 b1 b1 b1', { phase: reinforcing(5), hands: [hand, []], ...changes });

describe('reinforcements', () => {
  it.each([
    [1, 3],
    [11, 3],
    [12, 4],
    [14, 4],
    [17, 5],
  ])('for %i territories are %i', (count, armies) => {
    const owners = WORLD.territories.map((_, index) => (index % 2 === 0 && index < 2 * count ? 0 : 1));
    expect(incomeOf({ ...dealt(), owners }, 0).total).toBe(armies);
  });

  it('add each whole continent', () => {
    const owners = WORLD.territories.map(({ continent }, index) =>
      continent >= 4 || (continent === 0 && index > 0) ? 0 : 1,
    );
    expect(incomeOf({ ...dealt(), owners }, 0)).toEqual({
      territories: 24,
      fromLand: 8,
      continents: [4, 5],
      total: 17,
    });
  });

  it('end the phase by themselves once placed', () => {
    const partly = play(holding([]), place(A, 2));
    expect(partly.phase).toEqual(reinforcing(3));
    expect(refusal(partly, place(B, 4))).toBe('Choose from 1 to 3 armies.');
    expect(refusal(partly, attack(A, F))).toBe('Place all your new armies first.');
    expect(play(partly, place(B, 3)).phase.name).toBe('attack');
  });

  it('stop at the most that a territory holds', () => {
    expect(play(ring('r999998 r1 b1 b1 b1 b1', { phase: reinforcing(5) }), place(A, 5)).armies[A]).toBe(
      MAX_ARMIES,
    );
  });

  it('can be undone until the first roll', () => {
    const match = matchOf('human,aggressive', { start: holding([]) });
    match.playAll([place(A, 2), place(B, 3), END_ATTACKS]);
    expect([match.undo().ok, match.undo().ok, pictureOf(match.state)]).toEqual([
      true,
      true,
      'r3 r1 b1 b1 b1 b1',
    ]);
    match.playAll([place(A, 3), attack(A, F, 1)]);
    expect(match.undo().ok).toBe(false);
  });
});

describe('cards', () => {
  it.each([
    [[0, 3, 6], true],
    [[0, 1, 2], true],
    [[0, 3, 1], false],
    [[1, 4, 2], false],
    [[2, 5, 0], false],
    [[0, 3, WILD], true],
    [[0, 1, WILD], true],
    [[0, WILD, WILD], true],
    [[0, 3], false],
  ])('%j is a set: %s', (cards, expected) => expect(isSet(cards)).toBe(expected));

  it.each([
    [false, [4, 6, 8, 10, 12, 15, 20, 25]],
    [true, [5, 10, 15, 20, 25, 30, 35, 40]],
  ])('rise in value (by fives: %s)', (byFives, values) => {
    expect(
      values.map((_, setsTraded) =>
        nextSetValue({ house: { cards: byFives ? 'fives' : 'rising' }, setsTraded }),
      ),
    ).toEqual(values);
  });

  it('bring two extra armies on a pictured territory, once a turn', () => {
    const once = play(holding([A, B, C, A, B, F]), { ...trade(0, 1, 2), bonusAt: B });
    expect([pictureOf(once), once.phase.armies, once.discards]).toEqual(['r1 r3 b1 b1 b1 b1', 9, [A, B, C]]);
    const twice = play(once, trade(0, 1, 2));
    expect([pictureOf(twice), twice.phase.armies]).toEqual(['r1 r3 b1 b1 b1 b1', 15]);
    expect(pictureOf(play(holding([C, D, E]), trade(0, 1, 2)))).toBe('r1 r1 b1 b1 b1 b1');
  });

  it('must be traded at five', () => {
    const state = holding([A, D, B, E, C]);
    expect(refusal(state, place(A))).toBe('You hold 5 cards, so you must trade a set first.');
    expect(
      [
        [A, D, B, E, C],
        [A, B, C],
        [A, D, B, E],
      ].map((hand) => tradeStanding(state, hand)),
    ).toEqual(['due', 'possible', null]);
  });

  it.each([
    [trade(0, 1, 2), /three alike or one of each/],
    [trade(0, 0, 0), /three of your cards/],
    [trade(0, 2, 9), /three of your cards/],
    [{ ...trade(0, 2, 3), bonusAt: C }, /pictured territory that you own/],
  ])('%#: refuse a bad trade', (move, reason) =>
    expect(refusal(holding([A, D, B, C]), move)).toMatch(reason),
  );

  it('are chosen to spare a wild and earn the extra armies', () => {
    const hand = [WILD, D, E, F, A];
    expect(bestSet(holding(hand), hand).map((index) => hand[index])).toEqual([E, F, A]);
  });

  describe('are drawn', () => {
    const ending = (changes) =>
      play(holding([], { phase: { name: 'fortify' }, hasConquered: true, ...changes }), END_TURN);

    it('only after a conquest', () => {
      expect([ending({}).hands[0].length, ending({ hasConquered: false }).hands[0].length]).toEqual([1, 0]);
    });

    it('from the discards when the deck is empty', () => {
      expect(ending({ deck: [], discards: [E] })).toMatchObject({ hands: [[E], []], deck: [], discards: [] });
    });

    it('from a fresh pack when both are', () => {
      const { hands, deck } = ending({ deck: [] });
      expect([...hands[0], ...deck].toSorted((a, b) => a - b)).toEqual([WILD, WILD, A, B, C, D, E, F]);
    });
  });
});
