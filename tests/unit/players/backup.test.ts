import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { connect4 } from '../../../src/logic/games/connect4/rules';
import { readSave } from '../../../src/logic/match/read-save';
import { readAccountList } from '../../../src/logic/players/account-list';
import { readBackup, writeBackup } from '../../../src/logic/players/backup';
import { merge } from '../../../src/logic/players/merge';
import { DELETED } from '../../../src/logic/players/people';
import { restoreReport } from '../../../src/logic/players/restore-report';
import { readResult } from '../../../src/logic/players/result';
import { isSecret } from '../../../src/logic/players/secrets';
import { draftOf } from '../../../src/logic/games/risk/editor/draft';
import { readMap } from '../../../src/logic/games/risk/map/read-map';
import { recordName } from '../../../src/logic/games/risk/map/record';
import { RISK_RECORDS } from '../../../src/logic/games/risk/restoring';
import { english } from '../../support/english';
import { account, ANN, BOB, CLUB, gameOf, resultFrom, seatOf, WON } from '../../support/players';
import { sure } from '../../support/results';
import { RING_TEXT } from '../../support/risk';

const ann = seatOf(ANN);
const MAP = {
  version: 1,
  id: 'm',
  name: 'Ring',
  savedAt: 1,
  text: RING_TEXT,
  pictures: {},
  playAnyway: false,
};
const HOME = new Map(
  Object.entries({
    players: { version: 1, accounts: [ANN, BOB] },
    'result:a': resultFrom(WON, [ann, CLUB], 'a', { owner: 'ann' }),
    'save:a': gameOf(WON, [ann, CLUB], 'a', { owner: 'ann' }),
    'current:ann:connect4': 'b',
    'save:b': gameOf('4', [ann, CLUB], 'b', { owner: 'ann', savedAt: 5 }),
    'map:m': MAP,
    'map-picture:p': Uint8Array.from({ length: 300 }, (_, place) => place),
    'tournament-rows:t': Uint16Array.of(1, 65_535),
    settings: { volume: 0.2 },
  }),
);
const fileOf = (contents) => Buffer.from(writeBackup(contents, 1).join(''));
const merged = (device, backup) => {
  const made = merge(device, readAccountList(device.get('players')), backup, RISK_RECORDS, 9);
  return { ...made, told: english(restoreReport(made)), after: new Map([...device, ...made.writes]) };
};
const restored = (device, backup) => {
  const made = merged(device, backup);
  expect([...made.writes.keys()].filter((key) => key !== 'players' && device.has(key))).toEqual([]);
  return made;
};

it('carries everything but what can be worked out again', () => {
  expect(sure(readBackup(fileOf(new Map([...HOME, ['tally', []], ['map-thumbnail:m', {}]]))))).toEqual(HOME);
});

it('carries a picture that is longer than one piece of its encoding', () => {
  const picture = Uint8Array.from({ length: 70_000 }, (_, place) => place);
  expect(Buffer.compare(sure(readBackup(fileOf(new Map([['p', picture]])))).get('p'), picture)).toBe(0);
});

it('reads a backup that an editor has saved again', () => {
  const text = JSON.stringify(JSON.parse(fileOf(HOME).toString()), null, 2).replaceAll('\n', '\r\n');
  expect(sure(readBackup(Buffer.from(`\uFEFF${text}`, 'utf16le')))).toEqual(HOME);
});

it.each([
  ['', 'empty'],
  ['{"format":"parlour-save"}', 'not a Parlour backup'],
  [fileOf(HOME).toString().slice(0, 900), 'cut short'],
  ['{"format":"parlour-backup","version":2}', 'newer version'],
  ['{"format":"parlour-backup","version":1,"records":[7]}', 'records.0 is not valid'],
])('%#: refuses a bad file by its cause', (text, cause) =>
  expect(english(readBackup(Buffer.from(text)).reason)).toContain(cause),
);

describe('restoring', () => {
  it('fills an empty device, and then adds nothing more', () => {
    const { after, added } = restored(new Map(), HOME);
    expect(Object.fromEntries(after)).toMatchObject(Object.fromEntries(HOME));
    expect(added).toEqual({ players: 2, results: 1, games: 1, maps: 1 });
    expect(restored(after, HOME).writes.size).toBe(0);
  });

  it('joins two accounts of one email, and keeps both games in progress', () => {
    const here = { ...account('Annie', ' ANN@example.com'), id: 'x' };
    const device = new Map(
      Object.entries({
        players: { version: 1, accounts: [here] },
        'current:x:connect4': 'c',
        'save:c': gameOf('1', [seatOf(here), CLUB], 'c'),
        settings: { volume: 1 },
      }),
    );
    const { after, told } = restored(device, HOME);
    expect(told).toContain('so 1 game went under Saved games, as “From a backup”.');
    expect(after.get('players').accounts).toEqual([here, BOB]);
    expect(after.get('result:a')).toMatchObject({ owner: 'x', seats: [{ player: 'x' }, CLUB] });
    expect(after.get('named:x:connect4:b-5')).toMatchObject({
      reason: 'backup',
      save: { id: 'b', owner: 'x' },
    });
    expect(restored(after, HOME).writes.size).toBe(0);
  });

  it('does not bring back a game that has moved on', () => {
    const later = new Map([...HOME, ['save:b', gameOf('4 4', [ann, CLUB], 'b', { savedAt: 9 })]]);
    expect(restored(later, HOME).writes.size).toBe(0);
  });

  it('puts a game that was finished elsewhere beside the unfinished one here', () => {
    const { after } = restored(new Map([['save:a', gameOf('1', [ann, CLUB], 'a')]]), HOME);
    expect(after.get(`save:${after.get('result:a').save}`)).toMatchObject({
      origin: 'a',
      outcome: { winner: 0 },
    });
  });

  it('gives a deleted player their seat back', () => {
    const result = { ...HOME.get('result:a'), seats: [{ ...ann, ...DELETED }, CLUB] };
    expect(merged(new Map([['result:a', result]]), HOME).writes.get('result:a').seats).toEqual([ann, CLUB]);
  });

  it('keeps both versions of an edited map', () => {
    const { after } = restored(new Map([['map:m', { ...MAP, text: 'edited' }]]), HOME);
    expect(after.get('map:m-1')).toMatchObject({ text: RING_TEXT });
    expect(english(recordName(after.get('map:m-1')))).toBe('Ring (from a backup)');
    expect(restored(after, HOME).writes.size).toBe(0);
  });

  it('makes a game current if the last one here is over', () => {
    const device = new Map([...HOME, ['current:ann:connect4', 'a']]);
    device.delete('save:b');
    expect(merged(device, HOME).after.get('current:ann:connect4')).toBe('b');
  });

  it('numbers a player whose name is taken', () => {
    const device = new Map([['players', { version: 1, accounts: [{ ...account('Ann', null), id: 'x' }] }]]);
    const { after, told } = restored(device, HOME);
    expect(after.get('players').accounts.map(({ name }) => name)).toEqual(['Ann', 'Ann (2)', 'Bob']);
    expect([told, restored(after, HOME).writes.size]).toEqual([
      expect.stringContaining('look for Ann (2)'),
      0,
    ]);
  });

  it.each([
    ['players', { version: 1, accounts: [{ ...ANN, login: 7 }, BOB] }],
    ['players', 'torn'],
    ...['result:a', 'save:a', 'save:b', 'current:ann:connect4', 'map:m'].map((key) => [key, { torn: true }]),
  ])('mends a damaged %s on the device', (key, torn) => {
    const device = new Map([...HOME, [key, torn]]);
    const { after, told } = merged(device, HOME);
    const byName = after.get('players').accounts.toSorted((a, b) => a.name.localeCompare(b.name));
    expect({ ...Object.fromEntries(after), players: { version: 1, accounts: byName } }).toMatchObject(
      Object.fromEntries(HOME),
    );
    expect(told).toMatch(/Restored|mended/);
  });

  describe('the editor’s draft', () => {
    const draft = (text) => ({
      version: 1,
      savedAt: 3,
      draft: draftOf('d', 'Ring', readMap(text, 'Ring').read.document),
      isChanged: true,
      past: [],
    });
    const backup = new Map([['map-draft', draft(RING_TEXT)]]);

    it('goes into an empty editor', () =>
      expect(restored(new Map(), backup)).toMatchObject({
        writes: backup,
        told: 'Restored the map editor’s draft.',
      }));

    it('goes to the library if the editor has another', () => {
      const { after, told } = restored(
        new Map([['map-draft', draft(RING_TEXT.replaceAll('West', 'Left'))]]),
        backup,
      );
      expect(after.get('map:d-3')).toMatchObject({
        name: 'Ring',
        restoredFrom: 'draft',
        text: expect.stringContaining('West'),
      });
      expect([told, restored(after, backup).writes.size]).toEqual([
        expect.stringContaining('map library'),
        0,
      ]);
    });
  });

  it('leaves out damaged records, counts them, and takes the rest', () => {
    const torn = {
      players: { accounts: [7, BOB] },
      'result:a': {},
      'map:m': 'x',
      'tournament:t': {},
      'named:ann:risk:n': [],
    };
    expect(restored(new Map(), new Map([...HOME, ...Object.entries(torn)])).added).toEqual({
      players: 1,
      games: 1,
      damaged: 5,
    });
  });
});

it('opens a backup that version 1 wrote', () => {
  const backup = sure(readBackup(readFileSync(new URL('../../fixtures/backup-v1.json', import.meta.url))));
  const { after, added } = restored(new Map(), backup);
  expect(added).toEqual({ players: 2, results: 1, games: 2, maps: 1, tournaments: 1 });
  expect(isSecret('correct horse', after.get('players').accounts[0].login.password)).toBe(true);
  const result = readResult([...after].find(([key]) => key.startsWith('result:'))[1]);
  expect([
    result.points,
    readSave({ rules: connect4, levels: [] }, after.get(`save:${result.save}`)).ok,
  ]).toEqual([[10, 0], true]);
});
