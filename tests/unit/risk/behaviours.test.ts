import { describe, expect, it } from 'vitest';
import { mixSeed } from '../../../src/logic/match/mix-seed';
import { MAX_ARMIES } from '../../../src/logic/games/risk/board';
import { botMove, playOn } from '../../../src/logic/games/risk/bots/autoplay';
import { BEHAVIOURS } from '../../../src/logic/games/risk/bots/behaviours';
import { risk } from '../../../src/logic/games/risk/rules';
import {
  A,
  attack,
  B,
  builtIn,
  C,
  CHEAT,
  D,
  E,
  END_ATTACKS,
  END_TURN,
  F,
  fortify,
  matchOf,
  occupy,
  pictureOf,
  place,
  play,
  refusal,
  reinforcing,
  RING,
  ring,
  WORLD,
} from '../../support/risk';

const FORTIFYING = { phase: { name: 'fortify' } };
const choice = (level, state, seed = 1) =>
  botMove({ view: risk.view(state, risk.toAct(state)), level, seed });
const progressOf = ({ save }) => ({
  state: save.snapshot,
  seats: save.seats,
  seed: save.seed,
  played: save.log.length,
});

describe('Aggressive', () => {
  it('reinforces its strongest territory that borders an enemy', () => {
    expect(choice('aggressive', ring('r3 r9 r5 b1 b1 b1', { phase: reinforcing(4) }))).toEqual(place(C, 4));
  });

  it('attacks all out, moves everything in, and goes on from there', () => {
    const state = ring('r40 r1 r60 b1 b1 b1');
    expect(choice('aggressive', state)).toEqual(attack(C, D));
    const taken = play(state, attack(C, D));
    expect(choice('aggressive', taken)).toEqual(occupy(taken.armies[C]));
    expect(choice('aggressive', play(taken, occupy(2)))).toEqual(attack(D, E));
  });

  it('stops when that stack is spent, though another could attack', () => {
    expect(choice('aggressive', play(ring('r4 r1 r5 b99 b1 b1'), attack(C, D)))).toEqual(END_ATTACKS);
  });

  it('fortifies to make the largest stack, facing an enemy', () => {
    expect(choice('aggressive', ring('r2 r9 r5 b1 r11 b1', FORTIFYING))).toEqual(fortify(B, C, 8));
  });
});

describe('Benevolent', () => {
  it('reinforces its weakest territories', () => {
    const state = ring('r1 r9 r3 b1 r2 b1', { phase: reinforcing(7) });
    expect(pictureOf(play(state, choice('benevolent', state)))).toBe('r5 r9 r4 b1 r4 b1');
  });

  it('never attacks', () => expect(choice('benevolent', ring('r99 r1 b1 b1 b1 b1'))).toEqual(END_ATTACKS));

  it('fortifies from stronger to weaker, and rests when they are level', () => {
    expect(choice('benevolent', ring('r9 r4 r1 b1 r30 b1', FORTIFYING))).toEqual(fortify(A, C, 4));
    expect(choice('benevolent', ring('r3 r2 r3 b1 b1 b1', FORTIFYING))).toEqual(END_TURN);
  });
});

describe('Random', () => {
  const choices = (state) => Array.from({ length: 300 }, (_, seed) => choice('random', state, seed));
  const kinds = (moves, key) => new Set(moves.map(key));

  it('reinforces any of its territories', () => {
    expect(
      kinds(
        choices(ring('r1 r9 r3 b1 b1 b1', { phase: reinforcing(3) })),
        ({ placements }) => placements[0].territory,
      ),
    ).toEqual(new Set([A, B, C]));
  });

  it('attacks any target with any force, or stops', () => {
    const moves = choices(ring('r9 r9 b1 b1 b1 b1'));
    expect(kinds(moves, ({ to }) => to)).toEqual(new Set([C, D, F, undefined]));
    expect(kinds(moves, ({ force }) => force)).toEqual(new Set([1, 2, 3, 'all-out', undefined]));
  });

  it('fortifies every way that it may', () => {
    expect(
      kinds(choices(ring('r3 r1 r1 b1 b1 b1', FORTIFYING)), ({ to, armies }) => `${to} ${armies}`).size,
    ).toBe(4);
  });
});

describe('the Cheater', () => {
  const seats = { roles: ['cheater', 'human', 'computer'], phase: reinforcing(0), hands: [[], [], [A, B]] };
  const start = ring('b7 r3 r2 y9 b5 b4', seats);

  it('doubles, takes its neighbours with no cascade, and doubles its borders', () => {
    const steps = [[CHEAT], [CHEAT, CHEAT], [CHEAT, CHEAT, CHEAT]].map((moves) =>
      pictureOf(play(start, ...moves)),
    );
    expect(steps).toEqual(['b7 r6 r4 y9 b5 b4', 'r1 r6 r4 r1 b5 b4', 'r2 r6 r4 r2 b5 b4']);
  });

  it('gets no cards, and its victims’ are discarded', () => {
    expect(play(start, CHEAT, CHEAT, CHEAT)).toMatchObject({
      hands: [[], [], []],
      discards: [A, B],
      turn: 1,
    });
  });

  it('follows one-way borders, and stops at the most armies', () => {
    expect(pictureOf(play(ring('b1 b1 b1 r600000 b1 y1', seats), CHEAT, CHEAT))).toBe(
      `b1 b1 r1 r${MAX_ARMIES} r1 y1`,
    );
  });

  it('is the only one who may', () => {
    expect(refusal(ring('r3 r1 b1 b1 b1 b1'), CHEAT)).toMatch(/Only the Cheater/);
    expect(refusal(start, place(B))).toMatch(/no ordinary moves/);
  });
});

const NAMED = BEHAVIOURS.slice(BEHAVIOURS.indexOf('strategist'));

function mixes(size, from = 0) {
  if (size === 0) return [[]];
  return NAMED.slice(from).flatMap((behaviour, index) =>
    mixes(size - 1, from + index).map((rest) => [behaviour].concat(rest)),
  );
}

describe('every mix of the quick behaviours', () => {
  const maps = [WORLD, RING, builtIn('inner-sea')];

  it.each([2, 3, 4, 5, 6])('for %i players never leaves a territory empty, and reaches an end', (size) => {
    for (const [seed, mix] of mixes(size).entries()) {
      const match = matchOf(mix.join(), { seed, map: maps[seed % maps.length] });
      let { state } = match;
      let sound = true;
      for (const move of playOn(progressOf(match), 1e6)) {
        state = play(state, move);
        sound &&= state.armies.every(
          (armies) => Number.isInteger(armies) && armies >= 1 && armies <= MAX_ARMIES,
        );
      }
      expect({ mix, sound, over: state.outcome !== null }).toEqual({ mix, sound: true, over: true });
    }
  });

  it.each([
    ['benevolent,benevolent', 'stalemate', 100],
    ['cheater,cheater', 'endless', 1000],
  ])('of %s is drawn', (kinds, reason, round) => {
    const match = matchOf(kinds);
    match.playAll(playOn(progressOf(match), 1e6));
    expect(match.state).toMatchObject({ outcome: { reason }, round });
  });
});

it('plays the same game in batches as move by move, and stops for a human', () => {
  const match = matchOf('random,aggressive,random');
  const batch = playOn(progressOf(match), 300);
  const single = batch.map((_, ply) => {
    const move = choice(match.actor.player.level, match.state, mixSeed(match.save.seed, ply));
    match.play(move);
    return move;
  });
  expect(single).toEqual(batch);
  expect(playOn(progressOf(matchOf('random,random,human')), 300)).toHaveLength(2);
});
