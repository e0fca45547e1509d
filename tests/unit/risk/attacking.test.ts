import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/logic/match/random';
import { WILD } from '../../../src/logic/games/risk/cards';
import { risk } from '../../../src/logic/games/risk/rules';
import { sure } from '../../support/results';
import {
  A,
  attack,
  B,
  C,
  D,
  E,
  END_ATTACKS,
  F,
  occupy,
  pictureOf,
  place,
  play,
  refusal,
  ring,
  trade,
} from '../../support/risk';

const HUMANS = { roles: ['human', 'human'] };
const fightOf = (state, move) =>
  sure(risk.apply(state, move)).events.find(({ type }) => type === 'fought').fight;

describe('the attacker', () => {
  it.each([
    [attack(C, B), 'C is not yours.'],
    [attack(B, C), 'B has only one army, which must stay.'],
    [attack(A, B), 'B is already yours.'],
    [attack(A, C), 'A does not border C.'],
    [attack(A, F, 3), 'Rolling 3 dice takes 4 armies.'],
    [attack(A, F, 0), 'An attacker rolls one, two or three dice.'],
    [attack(A, 6), 'There is no such territory.'],
  ])('%#: is refused with the cause', (move, reason) =>
    expect(refusal(ring('r3 r1 b2 b1 b1 b1'), move)).toBe(reason),
  );

  it('follows a one-way border only in its direction', () => {
    expect(refusal(ring('r3 r1 b2 b1 b1 b1'), attack(A, D))).toBeUndefined();
    expect(refusal(ring('b1 b1 b1 r3 b1 b1'), attack(D, A))).toBe(
      'That border is one-way: it leads only from A.',
    );
  });

  it('loses what the dice say, ties included', () => {
    let ties = 0;
    for (let seed = 0; seed < 200; seed++) {
      const state = ring('r9 r1 b1 b1 b1 b9', { random: Random.fromSeed(seed).state });
      const [{ attack: red, defence: white }] = fightOf(state, attack(A, F, 3)).rolls;
      const lost = white.filter((die, pair) => die >= red[pair]).length;
      expect(pictureOf(play(state, attack(A, F, 3)))).toBe(`r${9 - lost} r1 b1 b1 b1 b${7 + lost}`);
      ties += Number(red[0] === white[0]);
    }
    expect(ties).toBeGreaterThan(20);
  });

  it('goes all out as one move, keeping only the last rolls', () => {
    const state = ring('r999999 r1 b1 b1 b1 b999999');
    expect(fightOf(state, attack(A, F))).toMatchObject({ defenderLost: 999_999, rolls: { length: 3 } });
  });

  it('moves on to fortify when no attack is left', () => {
    expect(play(ring('r2 r1 b1 b1 b1 b99'), attack(A, F)).phase.name).toBe('fortify');
  });
});

describe('a human defender', () => {
  const asked = play(ring('r9 r1 b1 b1 b1 b50', HUMANS), attack(A, F));

  it('is asked before any die is rolled, and only once for an all-out attack', () => {
    expect([risk.toAct(asked), pictureOf(asked)]).toEqual([1, 'r9 r1 b1 b1 b1 b50']);
    expect(refusal(asked, END_ATTACKS)).toBe('The defender must choose dice first.');
    expect(refusal(asked, { type: 'defend', dice: 3 })).toBe('A defender rolls one die or two.');
    const { rolls, attackerLost } = fightOf(asked, { type: 'defend', dice: 1 });
    expect([attackerLost, ...rolls.map(({ defence }) => defence.length)]).toEqual([8, 1, 1, 1]);
  });

  it('is not asked with one army, or after choosing always the most', () => {
    expect(fightOf(ring('r9 r1 b1 b1 b1 b1', HUMANS), attack(A, F, 1)).rolls[0].defence).toHaveLength(1);
    const settled = play(ring('r9 r1 b1 b1 b1 b50', HUMANS), attack(A, F, 1), {
      type: 'defend',
      dice: 2,
      always: true,
    });
    expect(fightOf(settled, attack(A, F, 1)).rolls[0].defence).toHaveLength(2);
    expect(play(settled, { type: 'ask-again', seat: 1 }, attack(A, F, 1)).phase.name).toBe('defend');
  });
});

describe('after a conquest', () => {
  const taken = play(ring('r50 r1 b1 b1 b1 b1'), attack(A, F));
  const all = taken.armies[A] + taken.armies[F];

  it('any number from one to all but one moves in', () => {
    expect(taken).toMatchObject({ owners: { [F]: 0 }, armies: { [F]: 1 }, phase: { name: 'occupy' } });
    expect(play(taken, occupy(all - 1)).armies).toMatchObject({ [A]: 1, [F]: all - 1 });
    expect(play(taken, occupy(1)).armies).toEqual(taken.armies);
    expect([occupy(0), occupy(all)].map((move) => refusal(taken, move))).toEqual(
      Array(2).fill(`Choose from 1 to ${all - 1} armies.`),
    );
    expect(refusal(taken, attack(A, D))).toBe('Move into the conquered territory first.');
  });

  it('at least the dice rolled move in, by the house rule', () => {
    const state = play(ring('r50 r1 b1 b1 b1 b1', { house: { moveInDice: true } }), attack(A, F));
    expect(refusal(state, occupy(2))).toMatch(/^Choose from 3 to/);
  });
});

describe('an elimination', () => {
  const eliminating = (own, theirs) =>
    play(ring('r50 r1 b1 b1 b1 y1', { hands: [own, [], theirs] }), attack(A, F), occupy(9));

  it('passes the cards on, and five may wait', () => {
    expect(eliminating([A, B], [C, D, E])).toMatchObject({
      hands: [[A, B, C, D, E], [], []],
      phase: { name: 'attack' },
    });
  });

  it('forces trades down to four or fewer, and no further', () => {
    const once = play(eliminating([A, B, C, WILD], [D, E, F, WILD]), trade(0, 1, 2));
    expect(refusal(once, place(A))).toMatch(/must trade/);
    expect(play(once, trade(1, 2, 3), place(A, 10)).phase.name).toBe('attack');
    const six = play(eliminating([A, B, C], [D, E, F]), trade(0, 1, 2));
    expect(refusal(six, trade(0, 1, 2))).toBe('The rest of your cards must wait for your next turn.');
  });
});
