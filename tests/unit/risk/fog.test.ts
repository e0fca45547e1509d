import { deepStrictEqual } from 'node:assert';
import { expect, it } from 'vitest';
import { HIDDEN } from '../../../src/logic/games/risk/board';
import { hint } from '../../../src/logic/games/risk/coach';
import { riskOnline } from '../../../src/logic/games/risk/online';
import { risk } from '../../../src/logic/games/risk/rules';
import { STANDARD_RULES } from '../../../src/logic/games/risk/start-up';
import { territoryLabel } from '../../../src/logic/games/risk/territory-words';
import { Random } from '../../../src/logic/match/random';
import { Replay } from '../../../src/logic/match/replay';
import { english } from '../../support/english';
import { hostOf, jsonConnection, sendFrom } from '../../support/host';
import { sure } from '../../support/results';
import {
  A,
  anyOptions,
  attack,
  B,
  C,
  D,
  dealt,
  END_ATTACKS,
  END_TURN,
  F,
  matchOf,
  place,
  play,
  reinforcing,
  ring,
  RING,
  someMoves,
} from '../../support/risk';

const FOG = { ...STANDARD_RULES, fog: true };
const HUMANS = ['human', 'human', 'human'];
const foggy = (picture, more) => ring(picture, { house: FOG, roles: HUMANS, ...more });
const told = (state, move, seat) => risk.viewEvents(state, sure(risk.apply(state, move)), seat);

it('shows a player their land and its neighbours, whichever way a border runs', () => {
  const state = foggy('y5 y2 b3 r4 b6 y7');
  expect(risk.view(state, 0)).toMatchObject({
    owners: [2, HIDDEN, 1, 0, 1, HIDDEN],
    armies: [5, 0, 3, 4, 6, 0],
  });
  expect(new Set(risk.view(state, null).owners)).toEqual(new Set([HIDDEN]));
  expect(english(territoryLabel(risk.view(state, 0), [], B))).toBe('B: in the fog');
});

it('lifts at the end, in a replay, and for onlookers once no person is playing', () => {
  const state = foggy('r5 y2 b3 r4 b6 y7');
  const over = { ...state, outcome: { result: 'draw', reason: 'tied' } };
  const unattended = { ...foggy('y5 y2 b3 r4 b6 y7'), roles: HUMANS.map(() => 'computer') };
  expect(risk.view(over, null).owners).toEqual(state.owners);
  expect(new Replay(risk, { start: state, log: [] }).frameAt(0).view.owners).toEqual(state.owners);
  expect(risk.view(unattended, null).owners).toEqual(unattended.owners);
  expect(risk.view(unattended, 0).owners).toContain(HIDDEN);
});

it('tells of nothing that happens out of sight, and of a conquest at its edge only who came', () => {
  const state = foggy('b1 r99 b1 b1 y1 b1');
  expect(told({ ...state, phase: reinforcing(3) }, place(B), 2)).toEqual([]);
  expect(told(state, attack(B, A), 2)).toEqual([]);
  expect(told(foggy('r99 b1 b1 b1 y1 b1'), attack(A, F), 2)).toEqual([
    { type: 'emerged', seat: 0, territory: F },
  ]);
  expect(told(play(state, END_ATTACKS), END_TURN, 2)).toContainEqual({
    type: 'turn-began',
    seat: 1,
    round: 1,
    income: null,
    isHidden: true,
  });
});

it('asks no defender for dice, and lets each player place their starting armies in one go', () => {
  expect(play(foggy('r9 b9 b1 b1 y1 y1'), attack(A, B, 3)).phase.name).toBe('attack');
  const state = dealt({ house: FOG });
  expect(play(state, place(state.owners.indexOf(0))).turn).toBe(0);
});

it('sends a player the same bytes, and gives the same hint, whatever is done out of their sight', async () => {
  const heard = [];
  for (const site of [B, C]) {
    const start = foggy('b1 r2 r2 b1 y5 b1', { phase: reinforcing(3) });
    const { save } = matchOf('human,human,human', { map: RING, house: FOG, start });
    const { host } = hostOf(risk, save);
    const screens = [0, 1, 2].map((seat) => jsonConnection(host, [seat]));
    const moves = [
      [0, place(site, 3)],
      [0, END_ATTACKS],
      [0, END_TURN],
      [1, place(A, 3)],
      [1, END_ATTACKS],
      [1, END_TURN],
    ];
    for (const [seat, move] of moves) sure(await sendFrom(screens[seat], seat, { type: 'move', move }));
    const { view, seats } = screens[2].frame;
    heard.push(
      [screens[1].bytes, screens[2].bytes, jsonConnection(host, [2]).bytes, hint(view, seats)].map((some) =>
        JSON.stringify(some),
      ),
    );
  }
  expect(heard[0].map((text, index) => text === heard[1][index])).toEqual([false, true, true, true]);
});

it('gives people at one screen each their own map and log, in their own turn', async () => {
  const start = foggy('b1 r2 r2 b1 y5 b1', { phase: reinforcing(3) });
  const { host } = hostOf(risk, matchOf('human,human,human', { map: RING, house: FOG, start }).save);
  const screen = jsonConnection(host, [0, 2]);
  const make = async (seat, move, from = screen) => sure(await sendFrom(from, seat, { type: 'move', move }));
  await make(0, place(B, 3));
  expect(screen.frame.events[0]).toMatchObject({ type: 'placed' });
  for (const move of [END_ATTACKS, END_TURN]) await make(0, move);
  const other = jsonConnection(host, [1]);
  for (const move of [place(D, 3), END_ATTACKS, END_TURN]) await make(1, move, other);
  const placed = screen.frame.history
    .filter(({ type }) => type === 'placed')
    .map(({ placements }) => placements[0].territory);
  expect([screen.frame.view.seat, screen.frame.view.owners[B], placed]).toEqual([2, HIDDEN, [D]]);
});

it('foresees a move across devices only as the host will tell it, in every mode', () => {
  let foreseen = 0;
  for (let seed = 0; seed < 60; seed++) {
    const random = Random.fromSeed(seed);
    const options = anyOptions(random);
    for (let state = sure(risk.setUp(options, seed)); state.outcome === null;) {
      const [seat, move] = [risk.toAct(state), random.pick(someMoves(state))];
      const step = sure(risk.apply(state, move));
      const guess = state.roles[seat] === 'human' && riskOnline.predict(risk.view(state, seat), move, 0);
      if (guess) {
        foreseen++;
        deepStrictEqual(
          [seed, move, guess.events],
          [seed, move, risk.viewEvents(state, step, seat).slice(0, guess.events.length)],
        );
        deepStrictEqual(
          [seed, guess.view.armies],
          [seed, risk.view({ ...step.state, outcome: null }, seat).armies],
        );
      }
      ({ state } = step);
    }
  }
  expect(foreseen).toBeGreaterThan(1000);
});
