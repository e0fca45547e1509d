import { expect, it } from 'vitest';
import { DEFAULT_OPTIONS } from '../../../src/logic/games/connect4/rules';
import { FORM, optionsOf, rematch, seatsOf } from '../../../src/logic/games/connect4/set-up';
import { queryOf } from '../../../src/logic/match/options';
import { AGAINST_CLUB, FRIENDS, matchOf, opening } from '../../support/connect4';
import { inEnglish } from '../../support/english';

it('has working defaults', () => {
  const { values, faults } = FORM.read({});
  expect([optionsOf(values), seatsOf(values), faults]).toEqual([DEFAULT_OPTIONS, AGAINST_CLUB, []]);
});

it('reads a link, and writes one that reads the same', () => {
  const { values } = FORM.read({
    opponent: ' Human',
    first: 'yellow',
    specials: 'off',
    width: '12',
    line: '5',
    red: ' ',
  });
  expect(optionsOf(values)).toEqual({ width: 12, height: 6, line: 5, specials: false, first: 1 });
  expect(seatsOf(values)).toEqual(FRIENDS);
  expect(FORM.read(queryOf(values))).toEqual({ values, faults: [] });
});

it.each([
  ['width', '13', 'a whole number from 4 to 12'],
  ['line', '4.5', 'a whole number from 3 to 6'],
  ['opponent', 'wizard', 'human, beginner, club, expert, perfect or remote'],
  ['specials', 'maybe', 'on or off'],
  ['red', 'x'.repeat(41), 'at most 40 characters long'],
])('ignores a bad %s and says so', (key, value, expected) => {
  expect(inEnglish(FORM.read({ [key]: value }))).toEqual({
    values: FORM.read({}).values,
    faults: [`The link’s “${key}=${value.slice(0, 40)}” was ignored: it must be ${expected}.`],
  });
});

it('gives the other player the first move of a rematch', () => {
  const save = { ...matchOf().save, start: opening({ width: 9 }) };
  expect(rematch(save).options).toEqual({ ...DEFAULT_OPTIONS, width: 9, first: 1 });
});
