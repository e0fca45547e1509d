import { describe, expect, it } from 'vitest';
import { picturesFor, removeUnusedPictures, writeMap } from '../../../src/app/games/risk/library/records';
import { readBackup, writeBackup } from '../../../src/logic/players/backup';
import { merge } from '../../../src/logic/players/merge';
import { RISK_RECORDS } from '../../../src/logic/games/risk/restoring';
import { fingerprintOf } from '../../../src/logic/games/risk/map/game-pictures';
import { readMapRecord } from '../../../src/logic/games/risk/map/library-map';
import { stateSchema } from '../../../src/logic/games/risk/schemas';
import { STANDARD_RULES } from '../../../src/logic/games/risk/start-up';
import { newTournament, readTournament } from '../../../src/logic/games/risk/tournament/files';
import { parse } from '../../../src/logic/schema';
import { device } from '../../support/device';
import { sure } from '../../support/results';
import { matchOf, RING, RING_TEXT } from '../../support/risk';

const pictured = (id) => ({ backdrop: { id, name: 'ring.bmp', width: 100, height: 100 } });
const [OLD, NEW] = [pictured('old-picture'), pictured('new-picture')];
const RECORD = {
  version: 1,
  id: 'ring',
  name: 'Ring',
  savedAt: 1,
  text: RING_TEXT,
  pictures: OLD,
  playAnyway: false,
};
const saveOn = (map) => ({ ...matchOf('human,random', { map }).save, owner: 'guest' });
const settingsOn = (map) => ({
  maps: [map],
  players: ['random', 'aggressive'],
  games: 1,
  turns: 10,
  seed: 1,
  house: STANDARD_RULES,
  long: false,
});

const HOLDERS = {
  'save:game': saveOn,
  'named:guest:risk:game': (map) => ({ version: 1, name: 'Mine', save: saveOn(map) }),
  'tournament:cup': (map) => newTournament(settingsOn(map), 'cup', 1),
};
const CHANGES = {
  deleted: null,
  edited: { ...RECORD, text: RING_TEXT.replace('A,10,50', 'A,15,55') },
  'given another picture': { ...RECORD, pictures: NEW },
  'left with no picture': { ...RECORD, pictures: {} },
};

function deviceWith(records) {
  const { disk, store } = device();
  const all = {
    'map:ring': RECORD,
    'map-picture:old-picture': Uint8Array.of(1),
    'map-picture:new-picture': Uint8Array.of(2),
    ...records,
  };
  for (const [key, value] of Object.entries(all)) if (value) disk.records.set(key, value);
  return { disk, store };
}

describe.each([
  ['names its pictures', readMapRecord(RECORD).map],
  ['is from before maps named their pictures', RING],
])('a game that %s', (_, map) => {
  describe.each(Object.keys(HOLDERS))('in %s', (key) => {
    it.each(Object.keys(CHANGES))('keeps its picture when the map is %s', async (change) => {
      const { disk, store } = deviceWith({ [key]: HOLDERS[key](map) });
      await writeMap(store, 'ring', CHANGES[change]);
      await removeUnusedPictures(store);
      expect(await picturesFor(store, map)).toEqual(OLD);
      expect(disk.records.has('map-picture:old-picture')).toBe(true);
      expect(disk.records.get(key)).toEqual(HOLDERS[key](map));
    });
  });

  it('takes its picture along in a backup, after the map is deleted', async () => {
    const here = deviceWith({ 'save:game': saveOn(map), 'current:guest:risk': 'game' });
    await writeMap(here.store, 'ring', null);
    const backup = sure(readBackup(Buffer.from(writeBackup(here.disk.records, 1).join(''))));
    const there = device();
    there.disk.records = new Map(
      merge(new Map(), { accounts: [], damaged: [] }, backup, RISK_RECORDS, 1).writes,
    );
    await removeUnusedPictures(there.store);
    expect(await picturesFor(there.store, map)).toEqual(OLD);
    expect(await there.store.keysUnder('map-picture:')).toEqual(['map-picture:old-picture']);
  });

  it('lets its picture go once it is gone itself', async () => {
    const { disk, store } = deviceWith({ 'save:game': saveOn(map) });
    await writeMap(store, 'ring', null);
    await store.remove('save:game');
    await removeUnusedPictures(store);
    expect([...disk.records.keys()]).toEqual([]);
  });
});

it('leaves a game its invented land when the map gains a picture, and gives a new game the picture', async () => {
  const bare = { ...RECORD, pictures: {} };
  const { store } = deviceWith({ 'map:ring': bare, 'save:older': saveOn(RING) });
  await writeMap(store, 'ring', RECORD);
  const maps = [RING, readMapRecord(bare).map, readMapRecord(RECORD).map];
  expect(await Promise.all(maps.map((map) => picturesFor(store, map)))).toEqual([{}, {}, OLD]);
});

it('lends a game from another device the library’s picture, for good', async () => {
  const map = { ...RING, pictures: pictured('elsewhere') };
  const { store } = deviceWith({ 'map:ring': null, 'save:game': saveOn(map) });
  expect(await picturesFor(store, map)).toEqual({});
  await writeMap(store, 'ring', RECORD);
  await writeMap(store, 'ring', null);
  expect(await picturesFor(store, map)).toEqual(OLD);
});

it('keeps a map’s pictures and colours through a save and a tournament', () => {
  const { map } = readMapRecord({ ...RECORD, colours: [2, 1] });
  expect([map.pictures, map.continents[0].colour]).toEqual([OLD, 2]);
  expect(sure(parse(stateSchema, saveOn(map).start)).map).toEqual(map);
  expect(sure(readTournament(HOLDERS['tournament:cup'](map))).settings.maps).toEqual([map]);
});

it('names a pin as it always has', () =>
  expect(fingerprintOf(RING)).toBe('b14490036640dcf4f0fd3316fbb441a7'));
