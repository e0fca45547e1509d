import { expect, it } from 'vitest';
import { parlour } from '../../support/command';
import { builtIn } from '../../support/risk';
import { rowOf, settingsOf } from '../../support/tournament';

const FILE = 'assets/maps/inner-sea.map';

it('prints each game, with the results that the app gets', () => {
  const { status, stdout, stderr } = parlour(
    ...`risk tournament --maps world,${FILE} --players aggressive,random,aggressive --games 2 --turns 12 --seed 5 --json`.split(
      ' ',
    ),
  );
  const settings = settingsOf({
    maps: [builtIn('world'), builtIn('inner-sea')],
    players: ['aggressive', 'random', 'aggressive'],
    games: 2,
    turns: 12,
    seed: 5,
  });
  const expected = [0, 1, 2, 3].map((index) => {
    const { winner, rounds, playerTurns } = rowOf(settings, index);
    return {
      map: index < 2 ? 'world' : FILE,
      game: (index % 2) + 1,
      winner: settings.players[winner] ?? null,
      winnerSeat: winner === null ? null : winner + 1,
      rounds,
      playerTurns,
    };
  });
  expect([status, stderr]).toEqual([0, '']);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject(expected);
});

it('gives people the winners and the rates', () => {
  expect(
    parlour(...'risk tournament --players benevolent,benevolent --games 1 --turns 10'.split(' ')).stdout,
  ).toMatch(/^World, game 1: Draw, after 10 rounds\n[^]*Draw +1 {2}100\.0% \(20\.7–100\.0\)\n$/);
});

it.each([
  ['--games 10001', 2, /--games.*'10001'.*must be a whole number from 1 to 10000\./],
  ['--rounds 40 --turns 10', 2, /never apply/],
  ['--turns 0', 2, /--turns.*'0'.*must be a whole number from 1 to 1000\./],
  ['--seed x', 2, /--seed.*whole number/],
  ['--players random', 2, /--players.*'random'.*must be 2 to 6 of/],
  [
    '--players random,wizard',
    2,
    /--players.*'random,wizard'.*of easy, .*strategist, aggressive, benevolent, random and cheater/,
  ],
  ['--maps world,LICENSE', 1, /LICENSE is not a valid map[^]*not a map/],
  ['--maps world,mars', 1, /mars is not a valid map[^]*no such file/],
])('refuses %s before any game', (options, status, message) => {
  expect(parlour('risk', 'tournament', '--json', ...options.split(' '))).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
