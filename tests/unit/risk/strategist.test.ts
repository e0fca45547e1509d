import { describe, expect, it } from 'vitest';
import { decide } from '../../../src/logic/games/risk/bots/strategist/decide';
import { planRoutes } from '../../../src/logic/games/risk/bots/strategist/routes';
import { risk } from '../../../src/logic/games/risk/rules';
import { A, attack, B, C, D, E, END_ATTACKS, F, fortify, place, reinforcing, ring } from '../../support/risk';

describe('routes', () => {
  const steps = (picture, base, goal, reserve = 0) =>
    planRoutes(
      ring(picture),
      { bases: [base], reserve, mayReinforce: () => true },
      new Set([goal]),
      1,
    )?.[0].steps.map(({ to }) => to);

  it('go round a strong territory, and through a one-way border only its way', () => {
    expect(steps('r20 b30 b1 b1 b1 b1', A, C)).toEqual([D, C]);
    expect(steps('b1 b1 b9 r20 b1 b1', D, A)).toEqual([E, F, A]);
  });

  it('are not planned beyond the armies to hand', () => {
    expect([0, 9].map((reserve) => steps('r2 b5 b1 b9 b1 b9', A, B, reserve))).toEqual([undefined, [B]]);
  });
});

describe('the Strategist', () => {
  const choice = (state) => decide(risk.view(state, state.turn));

  it.each([
    [
      'eliminate',
      ring('r20 b1 b30 b30 b30 y6', { hands: [[], [], [A, B, C, D]], setsTraded: 6 }),
      attack(A, F),
    ],
    ['break', ring('r12 r1 b30 b30 b30 b4', { hasConquered: true }), attack(A, F)],
    ['take', ring('r1 b2 b30 b30 r1 b30', { phase: reinforcing(6) }), place(A, 6)],
    [undefined, ring('r3 b30 b30 y30 r3 y30'), END_ATTACKS],
    [undefined, ring('r2 r9 r5 b9 b9 b9', { phase: { name: 'fortify' } }), fortify(B, C, 8)],
  ])('plans to %s: %#', (purpose, state, move) => {
    expect([choice(state).campaign?.purpose.kind, choice(state).move]).toEqual([purpose, move]);
  });

  it('keeps a set until it opens something up, or the hand is full', () => {
    const holding = (picture, hand) =>
      choice(ring(picture, { phase: reinforcing(3), hands: [hand, []], setsTraded: 6 })).move.type;
    expect(holding('r1 b99 b99 b99 b99 b99', [A, B, C])).toBe('place');
    expect(holding('r1 b99 b99 b99 b99 b99', [A, B, C, D, E])).toBe('trade');
    expect(holding('r1 b2 b2 b2 b2 b2', [A, B, C])).toBe('trade');
  });
});
