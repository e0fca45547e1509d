import { signal } from '@preact/signals';
import { keptMapSchema, type KeptMap } from '../../../../logic/games/risk/map/kept';
import { MAP } from '../../../../logic/games/risk/map/keys';
import { shelved, type ShelvedMap } from '../../../../logic/games/risk/map/shelved';
import { parsedOrNull } from '../../../../logic/schema';
import { changeRecord, store } from '../../../../platform/storage/storage';
import { removeUnusedPictures, writeMap } from './records';

export const THUMBNAIL = 'map-thumbnail:';

/** The library as it was last read, in order of name. */
export const library = signal<readonly ShelvedMap[]>([]);

/** How many records are damaged or newer than the app. They are left as they are. */
export const unreadableMaps = signal(0);

const unstored = new Map<string, ShelvedMap>();

/** Reads the library again, since another tab may have changed it. */
export async function loadLibrary(): Promise<readonly ShelvedMap[]> {
  const known = new Map(library.peek().map((map) => [map.kept.id, map]));
  const keys = await store.keysUnder(MAP);
  const maps: ShelvedMap[] = [];
  // One at a time, so that checking hundreds of maps never holds up the page.
  for (const key of keys) {
    const record = parsedOrNull(keptMapSchema, await store.get(key));
    if (record === null) continue;
    const old = known.get(record.id);
    maps.push(old?.kept.savedAt === record.savedAt ? old : shelved(record));
  }
  unreadableMaps.value = keys.length - maps.length;
  return (library.value = inOrder([
    ...maps.filter(({ kept }) => !unstored.has(kept.id)),
    ...unstored.values(),
  ]));
}

/** If the store refuses the map, this rejects, but the map can be played until the page closes. */
export async function keepMap(map: Omit<KeptMap, 'version' | 'savedAt'>): Promise<ShelvedMap> {
  const kept: KeptMap = { ...map, version: 1, savedAt: Date.now() };
  const added = shelved(kept);
  library.value = inOrder([...without(kept.id), added]);
  unstored.set(kept.id, added);
  await changeRecord(MAP + kept.id, kept, (records) => writeMap(records, kept.id, kept));
  unstored.delete(kept.id);
  return added;
}

export async function removeMap(id: string): Promise<void> {
  unstored.delete(id);
  await changeRecord(MAP + id, null, (records) => writeMap(records, id, null));
  library.value = without(id);
  await store.remove(THUMBNAIL + id);
}

/** Deletes the pictures that nothing refers to. Call it only while the editor has nothing to undo. */
export function sweepPictures(): Promise<void> {
  return store.atomically(removeUnusedPictures);
}

function without(id: string): ShelvedMap[] {
  return library.peek().filter(({ kept }) => kept.id !== id);
}

function inOrder(maps: readonly ShelvedMap[]): ShelvedMap[] {
  return maps.toSorted(
    (a, b) => a.kept.name.localeCompare(b.kept.name) || a.kept.id.localeCompare(b.kept.id),
  );
}
