import { describe, expect, it } from 'vitest';
import { hint } from '../../../src/logic/games/risk/coach';
import { promptOf } from '../../../src/logic/games/risk/commentary';
import { NO_SELECTION, settled } from '../../../src/logic/games/risk/selection';
import { tradeNotice } from '../../../src/logic/games/risk/covered-hand';
import { risk } from '../../../src/logic/games/risk/rules';
import { seatsOf } from '../../../src/logic/games/risk/set-up';
import { seatedAt, viewerOf } from '../../../src/logic/host/seats';
import { english, inEnglish } from '../../support/english';
import { A, attack, B, C, D, END_ATTACKS, END_TURN, F, play, reinforcing, ring } from '../../support/risk';

const seated = (...kinds) => seatedAt(seatsOf({ players: kinds.map((kind) => ({ kind, name: '' })) }));
const [SHARED, ALONE] = [seated('human', 'human'), seated('human', 'random')];
const roles = ['human', 'human'];

describe('a covered hand', () => {
  const holding = (hand) =>
    risk.view(ring('r1 r1 b2 b2 b2 b2', { roles, phase: reinforcing(3), hands: [hand, []] }), 0);
  const [set, noSet] = [holding([A, B, C]), holding([A, B, D])];
  const told = (view, seats) => ({
    notice: tradeNotice(view, seats),
    prompt: english(promptOf(view, seats, NO_SELECTION).detail),
    hint: inEnglish(hint(view, seats)),
  });

  it('is spoken of alike, with a set or without', () => {
    expect(told(set, SHARED)).toEqual(told(noSet, SHARED));
    expect(told(set, SHARED)).toMatchObject({
      notice: 'unknown',
      prompt: 'Choose where they go, or look at your cards first.',
      hint: { move: { type: 'place' }, text: expect.stringContaining('has not seen your cards') },
    });
  });

  it('gets advice on trading once it is shown', () =>
    expect(english(hint(set, SHARED, true).text)).toMatch(/^(Trade a|Keep your) set/));

  it('gives away only what its size does', () =>
    expect(
      [
        [A, B],
        [A, B, C, D, F],
      ].map((hand) => tradeNotice(holding(hand), SHARED)),
    ).toEqual([null, 'due']));

  it('is no secret from the only human', () =>
    expect([set, noSet].map((view) => tradeNotice(view, ALONE))).toEqual(['possible', null]));
});

describe('what a player has chosen', () => {
  const CHOSEN = { dice: 1, batch: 'all' };
  const after = (start, ...moves) => {
    const seats = seated(...start.roles.map((role) => (role === 'human' ? role : 'random')));
    const onScreen = (state) => risk.view(state, viewerOf({ seats, toAct: risk.toAct(state) }));
    let [state, selection] = [
      start,
      { ...settled(onScreen(start), NO_SELECTION), ...CHOSEN, isHandShown: true },
    ];
    for (const move of moves) selection = settled(onScreen((state = play(state, move))), selection);
    return selection;
  };
  const two = ring('r9 r1 b1 b1 b1 b9', { roles });

  it('is not passed to the next human', () =>
    expect(after(two, END_ATTACKS, END_TURN)).toMatchObject({ dice: 3, batch: 1, isHandShown: false }));

  it('is not left behind by one who resigns', () => {
    const three = ring('r9 r1 b1 b1 y1 y9', { roles: [...roles, 'computer'] });
    expect(after(three, { type: 'resign', seat: 0 })).toMatchObject({ dice: 3, batch: 1 });
  });

  it('lasts while another human defends', () =>
    expect(after(two, attack(A, F, 1), { type: 'defend', dice: 1 })).toMatchObject(CHOSEN));

  it('lasts through a computer’s turn', () =>
    expect(after(ring('r9 r1 b1 b1 b1 b9'), END_ATTACKS, END_TURN)).toMatchObject(CHOSEN));
});
