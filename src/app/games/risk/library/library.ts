import { signal } from '@preact/signals';
import { MAP, THUMBNAIL } from '../../../../logic/games/risk/map/keys';
import { distinctName, readMapRecord, type LibraryMap } from '../../../../logic/games/risk/map/library-map';
import { mapName } from '../../../../logic/games/risk/map/names';
import { mapRecordSchema, recordName, type MapRecord } from '../../../../logic/games/risk/map/record';
import { parsedOrNull } from '../../../../logic/schema';
import { t } from '../../../../platform/language';
import { changeRecord, store } from '../../../../platform/storage/storage';
import { BUILT_IN_MAPS } from '../built-in-maps';
import { writeMap } from './records';

/** The library as it was last read, in order of name. */
export const library = signal<readonly LibraryMap[]>([]);

/** How many records are damaged or newer than the app. They are left as they are. */
export const unreadableMaps = signal(0);

const unstored = new Map<string, LibraryMap>();

export function findMap(id: string): LibraryMap | undefined {
  return library.peek().find(({ record }) => record.id === id);
}

/** A name that no map has, other than the one with this id, so that the lists can tell them apart. */
export function nameInLibrary(name: string, id?: string): string {
  const others = library.peek().flatMap(({ record }) => (record.id === id ? [] : record.name));
  return distinctName(name, [...others, ...BUILT_IN_MAPS.flatMap(({ map }) => [map.name, t(mapName(map))])]);
}

/** Reads the library again, since another tab may have changed it. */
export async function loadLibrary(): Promise<void> {
  const keys = await store.keysUnder(MAP);
  const maps: LibraryMap[] = [];
  // One at a time, so that checking hundreds of maps never holds up the page.
  for (const key of keys) {
    const record = parsedOrNull(mapRecordSchema, await store.get(key));
    if (record === null) continue;
    const known = findMap(record.id);
    if (known?.record.savedAt === record.savedAt) maps.push(known);
    else maps.push(readMapRecord({ ...record, name: t(recordName(record)), restoredFrom: undefined }));
  }
  unreadableMaps.value = keys.length - maps.length;
  showWithUnstored(maps);
}

/** If the store refuses the map, this rejects, but the map can be played until the page closes. */
export async function saveMap(map: Omit<MapRecord, 'version' | 'savedAt'>): Promise<void> {
  const record: MapRecord = { cards: findMap(map.id)?.record.cards, ...map, version: 1, savedAt: Date.now() };
  unstored.set(record.id, readMapRecord(record));
  showWithUnstored(library.peek());
  await changeRecord(MAP + record.id, record, (records) => writeMap(records, record.id, record));
  unstored.delete(record.id);
}

export async function removeMap(id: string): Promise<void> {
  unstored.delete(id);
  await changeRecord(MAP + id, null, (records) => writeMap(records, id, null));
  library.value = library.peek().filter(({ record }) => record.id !== id);
  await store.remove(THUMBNAIL + id);
}

function showWithUnstored(maps: readonly LibraryMap[]): void {
  library.value = [...maps.filter(({ record }) => !unstored.has(record.id)), ...unstored.values()].toSorted(
    ({ record: a }, { record: b }) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id),
  );
}
