import { expect, it } from 'vitest';
import { DEFAULT_OPTIONS } from '../../../src/logic/games/connect4/rules';
import {
  optionsOf,
  queryOf,
  readSetUp,
  rematchOptions,
  seatsOf,
} from '../../../src/logic/games/connect4/set-up';
import { AGAINST_CLUB, FRIENDS, opening } from '../../support/connect4';
import { inEnglish } from '../../support/english';

it('has working defaults', () => {
  const { setUp, faults } = readSetUp({});
  expect([optionsOf(setUp), seatsOf(setUp), faults]).toEqual([DEFAULT_OPTIONS, AGAINST_CLUB, []]);
});

it('reads a link, and writes one that reads the same', () => {
  const { setUp } = readSetUp({
    opponent: ' Human',
    first: 'yellow',
    specials: 'off',
    width: '12',
    line: '5',
    red: ' ',
  });
  expect(optionsOf(setUp)).toEqual({ width: 12, height: 6, line: 5, specials: false, first: 1 });
  expect(seatsOf(setUp)).toEqual(FRIENDS);
  expect(readSetUp(queryOf(setUp))).toEqual({ setUp, faults: [] });
});

it.each([
  ['width', '13', 'a whole number from 4 to 12'],
  ['line', '4.5', 'a whole number from 3 to 6'],
  ['opponent', 'wizard', 'human, beginner, club, expert or perfect'],
  ['specials', 'maybe', 'on or off'],
  ['red', 'x'.repeat(41), 'at most 40 characters long'],
])('ignores a bad %s and says so', (key, value, expected) => {
  expect(inEnglish(readSetUp({ [key]: value }))).toEqual({
    setUp: readSetUp({}).setUp,
    faults: [`The link’s “${key}=${value.slice(0, 40)}” was ignored: it must be ${expected}.`],
  });
});

it('gives the other player the first move of a rematch', () => {
  expect(rematchOptions(opening({ width: 9 }))).toEqual({ ...DEFAULT_OPTIONS, width: 9, first: 1 });
});
