import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { readRecord } from '../../../src/logic/online/server/record';
import { uptimeClock } from '../../../src/server/clock';
import { Database } from '../../../src/server/database';
import { ONLINE_GAMES } from '../../support/online';
import { sure } from '../../support/results';
import { scratchFolder } from '../../support/sockets';

const LATER = 8e12;
const TABLE = JSON.parse(readFileSync('tests/fixtures/table-v1.json', 'utf8'));
const turns = (count, from = 0) =>
  Array.from({ length: count }, (_, move) => ({ seat: 0, move: from + move }));
const withLog = (log, id = 'first') => ({ ...TABLE, save: { ...TABLE.save, id, start: id, log } });

async function open(folder) {
  const database = await Database.open(folder, (error) => expect.unreachable(String(error)));
  onTestFinished(() => database.close());
  return database;
}

it('opens a table of version 1', () => {
  const { game, record } = sure(readRecord(TABLE, ONLINE_GAMES));
  expect([game.rules.id, record]).toEqual(['chess', TABLE]);
});

it('gives back a long game whole, as it grows, is undone and is followed by another', async () => {
  const database = await open(scratchFolder());
  const long = turns(200);
  const logs = [
    [],
    long.slice(0, 63),
    long.slice(0, 64),
    long,
    long.slice(0, 100),
    [...long.slice(0, 60), ...turns(90, 500)],
  ];
  let before = null;
  for (const record of [...logs.map((log) => withLog(log)), withLog(turns(70, 900), 'second')]) {
    await database.write('BBBBBB', record, before, LATER);
    expect(database.read('BBBBBB')).toEqual(record);
    before = record;
  }
});

it('deletes what has expired when it opens, and nothing else', async () => {
  const folder = scratchFolder();
  const first = await Database.open(folder, () => undefined);
  for (const [code, expiresAt] of [
    ['BBBBBB', LATER],
    ['BBBBBC', 1000],
    ['BBBBBD', LATER],
  ])
    await first.write(code, withLog(turns(200)), null, expiresAt);
  expect([first.count, first.read('BBBBBC')]).toEqual([3, null]);
  await first.close();
  const second = await open(folder);
  expect([second.count, ...['BBBBBB', 'BBBBBD'].map((code) => second.read(code).save.log.length)]).toEqual([
    2, 200, 200,
  ]);
  await second.write('BBBBBC', withLog([]), null, LATER);
  expect(second.read('BBBBBC').save.log).toEqual([]);
});

it('does not write over what another server has stored in the same folder', async () => {
  const folder = scratchFolder();
  const [one, other] = [await open(folder), await open(folder)];
  await one.write('BBBBBB', withLog([]), null, LATER);
  await expect(other.write('BBBBBB', withLog([]), null, LATER)).rejects.toThrow('another server');
  await other.write('BBBBBB', withLog(turns(1)), other.read('BBBBBB'), LATER);
  await expect(one.write('BBBBBB', withLog(turns(2)), withLog([]), LATER)).rejects.toThrow('another server');
  expect(one.read('BBBBBB').save.log).toHaveLength(1);
});

it('keeps a clock that leaves out the time for which the process stood still', () => {
  const realNow = vi.fn(() => 0);
  const clock = uptimeClock(() => undefined, realNow);
  const readings = [500, 1500, 3_600_000, 3_600_400].map(
    (real) => (realNow.mockReturnValue(real), clock.now()),
  );
  expect(readings).toEqual([500, 1500, 1500, 1900]);
});
