import { describe, expect, it } from 'vitest';
import { cardOf, setValue, WILD } from '../../../src/logic/games/risk/cards';
import { missionInWords, missionProgress } from '../../../src/logic/games/risk/mission-words';
import { isAccomplished, isPossibleOn, NO_DEMANDS } from '../../../src/logic/games/risk/missions';
import { risk } from '../../../src/logic/games/risk/rules';
import { seatsOf } from '../../../src/logic/games/risk/set-up';
import { placeTheRest } from '../../../src/logic/games/risk/spread-armies';
import { STANDARD_RULES } from '../../../src/logic/games/risk/start-up';
import { english, inEnglish } from '../../support/english';
import {
  A,
  attack,
  B,
  builtIn,
  C,
  D,
  dealt,
  E,
  END_ATTACKS,
  END_TURN,
  F,
  fortify,
  MAP_IDS,
  occupy,
  pictureOf,
  place,
  play,
  refusal,
  reinforcing,
  ring,
  RING,
  WORLD,
} from '../../support/risk';

const house = (rules) => ({ ...STANDARD_RULES, ...rules });
const mission = (demands) => ({ ...NO_DEMANDS, ...demands });
const WHOLE_MAP = mission({ territories: 6 });
const withMissions = (picture, missions, more) =>
  ring(picture, { house: { mode: 'missions' }, missions, ...more });
const counts = ({ owners, roles }) => roles.map((_, seat) => owners.filter((owner) => owner === seat).length);
const claim = (territory) => ({ type: 'claim', territory });
const capital = (territory) => ({ type: 'capital', territory });

describe('missions', () => {
  it('are possible, and not yet accomplished, on any map and for any number of players', () => {
    for (const map of [RING, ...MAP_IDS.map(builtIn)])
      for (let players = 2; players <= 6; players++)
        for (let seed = 0; seed < 20; seed++) {
          const state = dealt(
            { map, roles: Array(players).fill('human'), house: house({ mode: 'missions' }) },
            seed,
          );
          const faults = state.missions.filter(
            (some, seat) =>
              !isPossibleOn(map, some) || some.target === seat || isAccomplished(state, seat, some),
          );
          expect([map.name, players, seed, state.missions.length, faults]).toEqual([
            map.name,
            players,
            seed,
            players,
            [],
          ]);
        }
  });

  it('win with the conquest that completes them, before anyone moves in', () => {
    const state = withMissions('r99 b1 b1 b1 b1 b1', [mission({ continents: [0] }), WHOLE_MAP]);
    expect(play(state, attack(A, B)).outcome).toEqual({ result: 'win', winner: 0, reason: 'mission' });
    expect(play(state, attack(A, F)).outcome).toBeNull();
  });

  it('count only the territories that have their garrison, however it gets there', () => {
    const missions = [mission({ territories: 2, armies: 2 }), WHOLE_MAP];
    const state = withMissions('r3 r1 b1 b1 b1 b1', missions);
    expect(play(state, END_ATTACKS, END_TURN).outcome).toBeNull();
    expect(play(state, END_ATTACKS, fortify(A, B, 1)).outcome.winner).toBe(0);
    expect(play({ ...state, phase: reinforcing(3) }, place(B)).outcome.winner).toBe(0);
  });

  it('to destroy a player are won by doing so, and fall back on land if someone else does', () => {
    const feud = mission({ target: 1, territories: 4 });
    const picture = 'r99 b1 y1 y1 y1 y1';
    expect(play(withMissions(picture, [feud, WHOLE_MAP, WHOLE_MAP]), attack(A, B)).outcome.winner).toBe(0);
    const robbed = play(withMissions(picture, [WHOLE_MAP, WHOLE_MAP, feud]), attack(A, B), occupy(1));
    expect([robbed.outcome, robbed.missions[2]]).toEqual([null, mission({ territories: 4 })]);
    expect(play(robbed, END_ATTACKS, END_TURN).outcome).toEqual({
      result: 'win',
      winner: 2,
      reason: 'mission',
    });
  });

  it('are shown to their holder alone, until the end', () => {
    const state = withMissions('r99 b1 b1 b1 b1 b1', [mission({ continents: [0] }), WHOLE_MAP]);
    expect([1, null].map((seat) => risk.view(state, seat).missions)).toEqual([
      [null, WHOLE_MAP],
      [null, null],
    ]);
    expect(risk.view(play(state, attack(A, B)), null).missions).toEqual(state.missions);
  });

  it.each([
    [{ continents: [0, 1] }, 'Hold West and East.', '3 of 6 territories'],
    [
      { continents: [1], anyContinents: 1 },
      'Hold East, and any other continent.',
      '1 of 4 territories · 1 of 1 continent of your choice',
    ],
    [
      { territories: 4, armies: 2 },
      'Hold 4 territories, with at least 2 armies on each.',
      '2 of 4 territories',
    ],
    [
      { target: 1, territories: 5 },
      'Destroy Easy. If someone else does, this is your mission instead. Hold 5 territories.',
      '3 territories left',
    ],
  ])('are put into words: %j', (demands, words, progress) => {
    const view = risk.view(withMissions('r2 r2 r1 b1 b1 b1', [mission(demands), WHOLE_MAP]), 0);
    const seats = seatsOf({ players: ['human', 'easy'].map((kind) => ({ kind, name: '' })) });
    expect(english(missionInWords(view, seats, view.missions[0]))).toBe(words);
    expect(english(missionProgress(view, 0, view.missions[0]))).toBe(progress);
  });
});

describe('capitals', () => {
  it('are chosen in turn, on a player’s own land, before any army is placed', () => {
    const state = dealt({ house: house({ mode: 'capitals' }), first: 1 });
    const [red, blue] = [0, 1].map((seat) => state.owners.indexOf(seat));
    expect(refusal(state, place(blue))).toBe('The capitals must be chosen first.');
    expect(refusal(state, capital(red))).toMatch(/is not yours/);
    expect(play(state, capital(blue), capital(red))).toMatchObject({
      capitals: [red, blue],
      turn: 1,
      phase: { name: 'deploy', reserves: [19, 19] },
    });
  });

  it('get half of the armies that are placed for a player', () => {
    const state = ring('r1 r1 r1 b1 b1 b1', {
      capitals: [B, D],
      phase: { name: 'deploy', reserves: [9, 9] },
    });
    expect(pictureOf(play(state, placeTheRest(state)))).toBe('r3 r6 r3 b1 b1 b1');
  });

  it('win only when one player holds them all, their own too', () => {
    const state = (capitals) => ring('r99 b1 b1 b1 b1 b1', { house: { mode: 'capitals' }, capitals });
    expect(play(state([A, B]), attack(A, B)).outcome).toEqual({
      result: 'win',
      winner: 0,
      reason: 'capitals',
    });
    expect(play(state([C, B]), attack(A, B)).outcome).toBeNull();
  });

  it('are not waited for from a player who resigns', () => {
    const state = dealt({ house: house({ mode: 'capitals' }), roles: ['human', 'human', 'human'] });
    const [, blue, yellow] = [0, 1, 2].map((seat) => state.owners.indexOf(seat));
    const begun = play(state, { type: 'resign', seat: 0 }, capital(blue), capital(yellow));
    expect(begun).toMatchObject({
      capitals: [null, blue, yellow],
      turn: 1,
      phase: { reserves: [0, 21, 21] },
    });
  });
});

describe('house rules', () => {
  it.each([
    ['infantry infantry infantry', 4],
    ['cavalry cavalry wild', 6],
    ['artillery artillery artillery', 8],
    ['infantry cavalry artillery', 10],
    ['infantry wild artillery', 10],
    ['wild wild infantry', 10],
  ])('fixed values make %s worth %i, however many sets have gone', (arms, armies) => {
    const cards = arms.split(' ').map((arm, territory) => (arm === 'wild' ? WILD : cardOf(territory, arm)));
    expect(setValue({ house: { cards: 'fixed' }, setsTraded: 9 }, cards)).toBe(armies);
  });

  it('claiming goes round until no territory is free', () => {
    const state = dealt({ map: RING, house: house({ claim: true }) });
    expect(refusal(play(state, claim(A)), claim(A))).toBe('A is taken already.');
    const claimed = play(state, ...[A, F, B, E, C, D].map(claim));
    expect([pictureOf(claimed), claimed.turn, claimed.phase]).toEqual([
      'r1 r1 r1 b1 b1 b1',
      0,
      { name: 'deploy', reserves: [37, 37, 0] },
    ]);
  });

  it('a neutral army holds a third, takes no turns, and need not be beaten', () => {
    const neutral = { neutralArmy: true };
    expect(counts(dealt({ house: house(neutral) }))).toEqual([14, 14, 14]);
    const state = { ...dealt({ map: RING, house: house(neutral) }), round: 1, phase: { name: 'attack' } };
    const late = { ...state, owners: [0, 1, 2, 2, 2, 2], armies: [99, 1, 2, 2, 2, 2] };
    expect(play(late, END_ATTACKS, END_TURN, place(B, 3), END_ATTACKS, END_TURN).turn).toBe(0);
    expect(play(late, attack(A, B)).outcome).toMatchObject({ result: 'win', winner: 0 });
    const three = { map: WORLD, roles: ['human', 'human', 'human'], house: house(neutral), first: 0 };
    expect(inEnglish(risk.setUp(three, 1).reason)).toMatch(/for a game of two/);
  });

  it('unlimited fortifying goes on until the turn is ended', () => {
    const state = ring('r9 r1 r1 b1 b1 b1', {
      house: { fortifyUnlimited: true },
      phase: { name: 'fortify' },
    });
    const moved = play(state, fortify(A, B, 3), fortify(A, C, 2));
    expect([pictureOf(moved), moved.turn, play(moved, END_TURN).turn]).toEqual(['r4 r4 r3 b1 b1 b1', 0, 1]);
  });
});
