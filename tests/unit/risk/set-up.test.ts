import { expect, it } from 'vitest';
import { risk } from '../../../src/logic/games/risk/rules';
import { optionsOf, readSetUp, rematch, seatsOf, setUpQuery } from '../../../src/logic/games/risk/set-up';
import { playerName } from '../../../src/logic/match/players';
import { english, inEnglish } from '../../support/english';
import { MAP_IDS, matchOf, WORLD } from '../../support/risk';

it('reads a link, and writes one that reads the same', () => {
  const { values, faults } = readSetUp(
    { map: 'inner-sea', players: 'Human, cheater,human,cheater', name3: 'A, B', rounds: '9', fives: 'on' },
    MAP_IDS,
  );
  expect([faults, seatsOf(values).map(playerName).map(english)]).toEqual([
    [],
    ['Red', 'Cheater 1', 'A, B', 'Cheater 2'],
  ]);
  expect(optionsOf(values, WORLD)).toMatchObject({
    roles: ['human', 'cheater', 'human', 'cheater'],
    house: { roundLimit: 9, cards: 'fives' },
  });
  expect(readSetUp(setUpQuery(values), MAP_IDS).values).toEqual(values);
});

it.each(['human', 'human,wizard', 'human,'.repeat(6) + 'human'])(
  'ignores players=%s and says so',
  (players) => {
    expect(inEnglish(readSetUp({ players }, MAP_IDS))).toEqual({
      values: readSetUp({ map: 'world' }, MAP_IDS).values,
      faults: [expect.stringMatching(/must be 2 to 6 of human/)],
    });
  },
);

it('gives a handed-over seat back for a rematch, which the next player starts', () => {
  const match = matchOf('human,random');
  const { seats } = match.save;
  const { move, player } = risk.handOver(seats[0], 0, 'aggressive', match.state);
  match.playAll([move], { seats: seats.with(0, player) });
  expect(match.actor.player).toEqual({ kind: 'bot', level: 'aggressive', name: '', alias: 'red' });
  expect(rematch(match.save)).toMatchObject({
    options: { first: 1, roles: ['human', 'computer'] },
    seats: [{ kind: 'human', alias: 'red' }, seats[1]],
  });
});

it('numbers humans who share a name', () => {
  const players = ['Al', 'Al'].map((name) => ({ kind: 'human', name }));
  expect(seatsOf({ players }).map(playerName).map(english)).toEqual(['Al 1', 'Al 2']);
});
