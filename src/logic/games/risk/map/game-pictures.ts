import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { parsedOrNull } from '../../../schema';
import type { Point } from '../land/types';
import { labelsOf } from './pictures';
import { picturesSchema } from './record';
import type { Pictures } from './types';

/** As much of a map as decides which pictures it is drawn from. */
export interface PicturedMap {
  readonly name: string;
  readonly territories: readonly Point[];
  readonly pictures?: Pictures;
}

const map = v.object({
  name: v.string(),
  territories: v.array(v.object({ x: v.number(), y: v.number() })),
  pictures: v.optional(picturesSchema),
});
const save = v.object({ start: v.object({ map }) });
const namedSave = v.object({ save });
const tournament = v.object({ settings: v.object({ maps: v.array(map) }) });

/** The maps in a stored save, named save or tournament. Any other record has none. */
export function mapsIn(record: unknown): PicturedMap[] {
  const game = parsedOrNull(save, record) ?? parsedOrNull(namedSave, record)?.save;
  return game ? [game.start.map] : (parsedOrNull(tournament, record)?.settings.maps ?? []);
}

/** The pictures of the library's map with the same points, its namesake first. */
export function borrowedPictures(wanting: PicturedMap, library: readonly PicturedMap[]): Pictures {
  const alike = library.filter(
    (some) => labelsOf(some.pictures ?? {}).length > 0 && haveSamePoints(some, wanting),
  );
  return (alike.find(({ name }) => name === wanting.name) ?? alike.at(0))?.pictures ?? {};
}

/** Whether two maps have their territories in the same places. */
export function haveSamePoints(
  { territories: one }: PicturedMap,
  { territories: other }: PicturedMap,
): boolean {
  return (
    one.length === other.length &&
    one.every(({ x, y }, place) => x === other[place].x && y === other[place].y)
  );
}

/** An id that is the same for every copy of a map. It is part of a stored key, so it must not change. */
export function fingerprintOf({ name, territories, pictures = {} }: PicturedMap): string {
  const facts = [name, territories.map(({ x, y }) => [x, y]), labelsOf(pictures).map(({ id }) => id)];
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(facts)))).slice(0, 32);
}
