import * as v from 'valibot';
import {
  borrowedPictures,
  fingerprintOf,
  haveSamePoints,
  mapsIn,
  type PicturedMap,
} from '../../../../logic/games/risk/map/game-pictures';
import { DRAFT, MAP, PICTURE } from '../../../../logic/games/risk/map/keys';
import { readMapRecord } from '../../../../logic/games/risk/map/library-map';
import { labelsOf } from '../../../../logic/games/risk/map/pictures';
import { mapRecordSchema, picturesSchema, type MapRecord } from '../../../../logic/games/risk/map/record';
import type { Pictures } from '../../../../logic/games/risk/map/types';
import { PREFIX } from '../../../../logic/players/keys';
import { parsedOrNull } from '../../../../logic/schema';
import type { Records } from '../../../../platform/storage/storage';

// A save that names no pictures of its own borrows the library's. A pin notes which, before the library changes.
const PIN = 'map-pin:';
const GAMES = [PREFIX.save, PREFIX.named, PREFIX.aside, 'tournament:'];

const pinSchema = v.object({ version: v.literal(1), pictures: picturesSchema });

/** The pictures that a game's map is drawn from. */
export async function picturesFor(records: Records, map: PicturedMap): Promise<Pictures> {
  return (await ownOrPinnedPictures(records, map)) ?? borrowedPictures(map, await picturedLibrary(records));
}

/** Stores a map of the library, or with null deletes it. No stored game's land changes. */
export async function writeMap(records: Records, id: string, record: MapRecord | null): Promise<void> {
  const changing = withPictures([await records.get(MAP + id), record]);
  const games = changing.length > 0 ? (await storedGames(records)).flatMap(mapsIn) : [];
  for (const map of games.filter((some) => changing.some((changed) => haveSamePoints(some, changed)))) {
    if ((await ownOrPinnedPictures(records, map)) !== null) continue;
    const pictures = borrowedPictures(map, await picturedLibrary(records));
    // A game from another device is still waiting for its picture.
    const isWaiting = map.pictures !== undefined && labelsOf(pictures).length === 0;
    if (!isWaiting) await records.set(PIN + fingerprintOf(map), { version: 1, pictures });
  }
  await (record ? records.set(MAP + id, record) : records.remove(MAP + id));
}

/** Deletes the pictures that no map, no game and not the draft refers to. */
export async function removeUnusedPictures(records: Records): Promise<void> {
  const pictures = await records.keysUnder(PICTURE);
  if (pictures.length === 0) return;
  const unused = unmentioned(pictures, [...(await records.under(MAP)).values(), await records.get(DRAFT)]);
  if (unused.length === 0) return;
  const games = await storedGames(records);
  const wanted = new Set(games.flatMap(mapsIn).map((map) => PIN + fingerprintOf(map)));
  const pins = [...(await records.under(PIN))];
  const users = [...games, ...pins.filter(([key]) => wanted.has(key))];
  const stalePins = pins.map(([key]) => key).filter((key) => !wanted.has(key));
  for (const key of [...unmentioned(unused, users), ...stalePins]) await records.remove(key);
}

/** Null for a map that has neither its own pictures on this device nor a pin. */
async function ownOrPinnedPictures(records: Records, map: PicturedMap): Promise<Pictures | null> {
  const stored = await records.keysUnder(PICTURE);
  if (map.pictures && labelsOf(map.pictures).every(({ id }) => stored.includes(PICTURE + id)))
    return map.pictures;
  return parsedOrNull(pinSchema, await records.get(PIN + fingerprintOf(map)))?.pictures ?? null;
}

async function picturedLibrary(records: Records): Promise<PicturedMap[]> {
  const maps = withPictures([...(await records.under(MAP)).values()]);
  return maps.toSorted((a, b) => a.name.localeCompare(b.name));
}

function withPictures(maps: readonly unknown[]): PicturedMap[] {
  return maps
    .flatMap((record) => parsedOrNull(mapRecordSchema, record) ?? [])
    .filter(({ pictures }) => labelsOf(pictures).length > 0)
    .map((record) => readMapRecord(record).read.map);
}

async function storedGames(records: Records): Promise<unknown[]> {
  const groups = await Promise.all(GAMES.map((prefix) => records.under(prefix)));
  return groups.flatMap((group) => [...group.values()]);
}

// The records are searched as text, so that a damaged one, or one from a newer version, keeps its pictures too.
function unmentioned(pictures: readonly string[], users: readonly unknown[]): readonly string[] {
  return users.reduce<readonly string[]>((left, user) => {
    const text = JSON.stringify([user]);
    return left.filter((key) => !text.includes(key.slice(PICTURE.length)));
  }, pictures);
}
