import { expect, it } from 'vitest';
import { armiesOf, armiesToPlace, isFront, territoriesOf } from '../../../src/logic/games/risk/board';
import { placeTheRest } from '../../../src/logic/games/risk/spread-armies';
import { risk } from '../../../src/logic/games/risk/rules';
import { startingArmies } from '../../../src/logic/games/risk/board';
import { STANDARD_RULES } from '../../../src/logic/games/risk/start-up';
import { english } from '../../support/english';
import { builtIn, dealt, place, play, refusal, RING, WORLD } from '../../support/risk';

const humans = (count) => Array(count).fill('human');
const own = (state) => state.owners.indexOf(state.turn);

it.each([
  [2, 40],
  [3, 35],
  [4, 30],
  [5, 25],
  [6, 20],
])('gives %i players %i armies each, counting those dealt', (players, armies) => {
  let state = dealt({ roles: humans(players) });
  const sizes = state.roles.map((_, seat) => territoriesOf(state, seat).length);
  expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
  expect(sizes.at(-1) - sizes[0]).toBeLessThanOrEqual(1);
  while (state.phase.name === 'deploy') state = play(state, place(own(state)));
  expect(state.roles.map((_, seat) => armiesOf(state, seat))).toEqual(Array(players).fill(armies));
  expect(state).toMatchObject({ round: 1, turn: 0, phase: { name: 'reinforce' } });
});

it('scales the armies up on larger maps only', () => {
  expect([startingArmies(4, 12), startingArmies(4, 84), startingArmies(2, 100)]).toEqual([30, 60, 95]);
  expect(armiesToPlace(dealt({ map: builtIn('hundred-shires') }))).toBe(95 - 50);
});

it('deals by the seed', () => expect(dealt({}, 1).owners).not.toEqual(dealt({}, 2).owners));

it('takes one army at a time, in turn', () => {
  const state = dealt({ roles: humans(3), first: 2 });
  expect(play(state, place(own(state))).turn).toBe(0);
  expect(refusal(state, place(own(state), 2))).toMatch(/one at a time/);
  expect(refusal(state, place(state.owners.indexOf(0)))).toMatch(/is not yours/);
});

it('places the rest on the front, and leaves the others to finish', () => {
  const state = dealt();
  const move = placeTheRest(state);
  const after = play(state, move);
  expect(move.placements.every(({ territory }) => isFront(state, territory))).toBe(true);
  expect([armiesOf(after, 0), after.turn, play(after, place(own(after))).turn]).toEqual([40, 1, 1]);
});

it.each([
  [{ roles: humans(1) }, 'Risk is for 2 to 6 players.'],
  [{ roles: humans(7) }, 'Risk is for 2 to 6 players.'],
  [
    { roles: humans(4), map: { ...RING, territories: RING.territories.slice(0, 3) } },
    'Ring has only 3 territories: too few for 4 players.',
  ],
  [{ house: { ...STANDARD_RULES, roundLimit: 0 } }, 'The round limit must be a whole number from 1 to 1000.'],
])('%#: refuses options that make no game', (options, reason) => {
  expect(
    english(
      risk.setUp({ map: WORLD, roles: humans(2), house: STANDARD_RULES, first: 0, ...options }, 1).reason,
    ),
  ).toBe(reason);
});
