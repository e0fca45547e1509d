import { expect, it } from 'vitest';
import { human } from '../../../src/logic/match/players';
import { readAccountList } from '../../../src/logic/players/account-list';
import { endingOf, recordedLine } from '../../../src/logic/players/history';
import { historyCsv } from '../../../src/logic/players/history-export';
import { nameOf } from '../../../src/logic/players/people';
import { isBackupDue } from '../../../src/logic/players/reminder';
import { readResult } from '../../../src/logic/players/result';
import { english } from '../../support/english';
import { ANN, exportNames, gameOf, guest, LOST, resultFrom, WON } from '../../support/players';

const SEATS = [guest('Red'), guest('Yellow')];

it.each([
  [WON, 'Already recorded in History. A game counts once, so this adds no points.'],
  [LOST, 'This ending is not recorded. A game counts once, and History keeps the earlier ending: Red won.'],
])('says which ending History has when a game is finished again', (keys, line) =>
  expect(english(recordedLine(resultFrom(WON, SEATS), gameOf(keys, SEATS, 'a-1'), [], []))).toBe(line),
);

it('lets no name turn the text after it round', () => {
  const name = '\u2069A\u202Enn';
  const result = readResult({ ...resultFrom(WON, [guest(name), guest('علي')]), variant: name });
  expect([
    english(endingOf(result, [])),
    result.variant,
    human(name, '').name,
    english(nameOf(`guest:${name}`, [])),
    readAccountList({ version: 1, accounts: [{ ...ANN, name }] }).accounts[0].name,
  ]).toEqual(['Ann won', 'Ann', 'Ann', 'Ann', 'Ann']);
  expect(historyCsv([result], exportNames(), String)[1]).toContain(',Ann,علي,');
});

it.each([
  ['nothing to lose', 0, null, false],
  ['a first game', 1, null, true],
  ['a first game since it was put off', 1, { at: 0, stake: 0 }, true],
  ['more games, 29 days on', 9, { at: 86_400_000, stake: 1 }, false],
  ['more games, 30 days on', 9, { at: 0, stake: 1 }, true],
  ['nothing new, 30 days on', 1, { at: 0, stake: 1 }, false],
])('knows whether a backup is due with %s', (_, stake, last, isDue) =>
  expect(isBackupDue(stake, last, 30 * 86_400_000)).toBe(isDue),
);
