import { describe, expect, it } from 'vitest';
import { promptOf } from '../../../src/logic/games/risk/commentary';
import { tap } from '../../../src/logic/games/risk/controls';
import {
  choices,
  NO_SELECTION,
  selectedAttack,
  selectedMarch,
  settled,
} from '../../../src/logic/games/risk/selection';
import { risk } from '../../../src/logic/games/risk/rules';
import { seatsOf } from '../../../src/logic/games/risk/set-up';
import { seatedAt } from '../../../src/logic/host/seats';
import { english, inEnglish } from '../../support/english';
import {
  A,
  attack,
  B,
  C,
  D,
  E,
  END_ATTACKS,
  F,
  fortify,
  occupy,
  place,
  play,
  reinforcing,
  ring,
} from '../../support/risk';

const viewOf = (state) => risk.view(state, 0);

function tapping(state, territories, chosen = {}) {
  const first = { selection: settled(viewOf(state), { ...NO_SELECTION, ...chosen }) };
  return territories.reduce(({ selection }, territory) => tap(viewOf(state), selection, territory), first);
}

it.each([
  [1, 1],
  [3, 3],
  [10, 4],
  ['all', 4],
])('places a batch of %s as %i', (batch, armies) => {
  expect(tapping(ring('r1 r1 b1 b1 b1 b1', { phase: reinforcing(4) }), [B], { batch }).move).toEqual(
    place(B, armies),
  );
});

describe('attacking', () => {
  const state = ring('r3 r1 r9 b1 b1 b1');

  it('lights the sources, then the targets', () => {
    expect([[], [A]].map((taps) => choices(viewOf(state), tapping(state, taps).selection))).toEqual([
      [A, C],
      [F, D],
    ]);
  });

  it('keeps the chosen source, or else picks the strongest', () => {
    expect([[A, D], [D], [C, F]].map((taps) => tapping(state, taps).selection.from)).toEqual([A, C, A]);
  });

  it('rolls no more dice than it may', () => {
    expect(selectedAttack(state, tapping(state, [A, F]).selection, false)).toEqual(attack(A, F, 2));
  });

  it('clears on the sea or a second tap', () => {
    expect(
      [
        [A, null],
        [A, A],
      ].map((taps) => tapping(state, taps).selection.from),
    ).toEqual([null, null]);
  });

  it.each([
    [[B], 'B has only one army, which must stay.'],
    [[E], 'You have no armies to spare that can reach E.'],
    [[A, E], 'A does not border E.'],
  ])('%j is refused', (taps, reason) => expect(english(tapping(state, taps).refusal)).toBe(reason));

  it('shows the chance before rolling', () => {
    const seats = seatedAt(seatsOf({ players: [{ kind: 'human', name: '' }, { kind: 'random' }] }));
    expect(inEnglish(promptOf(viewOf(state), seats, tapping(state, [A, F]).selection))).toEqual({
      headline: 'A → F',
      detail: '3 armies against 1: 75% to conquer if you go all out.',
    });
  });

  it('follows the armies into a conquest, and lets go for the next phase', () => {
    const taken = play(state, attack(C, D));
    const movingIn = settled(viewOf(taken), tapping(state, [C, D]).selection);
    expect(selectedMarch(taken, movingIn).move).toEqual(occupy(taken.armies[C]));
    const moved = play(taken, occupy(3));
    expect(settled(viewOf(moved), movingIn)).toMatchObject({ from: D, to: null });
    expect(settled(viewOf(play(moved, END_ATTACKS)), settled(viewOf(moved), movingIn)).from).toBeNull();
  });
});

it('lines up a fortification within its range', () => {
  const state = ring('r5 r1 r1 b1 r4 b1', { phase: { name: 'fortify' } });
  const { selection } = tapping(state, [A, C]);
  expect([null, 2, 99].map((count) => selectedMarch(state, { ...selection, count }).move)).toEqual(
    [4, 2, 4].map((armies) => fortify(A, C, armies)),
  );
  expect(english(tapping(state, [E]).refusal)).toBe('E leads to no territory of yours.');
});

it('keeps an attack lined up while a defender on another device chooses dice', () => {
  const before = ring('r9 b9 b1 b1 b1 b1', { roles: ['human', 'human'] });
  const asked = play(before, attack(A, B, 3));
  const rolled = play(asked, { type: 'defend', dice: 2 });
  const chosen = { ...settled(risk.view(before, 0), NO_SELECTION), from: A, to: B };
  const waiting = settled(risk.view(asked, 0), chosen);
  expect(settled(risk.view(rolled, 0), waiting)).toMatchObject({ from: A, to: B });
});
