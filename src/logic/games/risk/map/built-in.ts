import { BUILT_IN_NAMES } from './names';
import { readMap } from './read-map';
import type { MapDocument, RiskMap } from './types';

/** A map that comes with the game, and the id by which links and commands name it. */
export interface NamedMap {
  readonly id: string;
  readonly map: RiskMap;
}

/** The built-in maps, read like any other from the text of their files. The first is the default. */
export function readBuiltInMaps(
  textOf: (id: string) => string,
): (NamedMap & { readonly document: MapDocument })[] {
  return Object.entries(BUILT_IN_NAMES).map(([id, name]) => {
    const { map, read, errors } = readMap(textOf(id), name);
    if (map === null || read === null) throw new Error(`${name} is broken: ${errors[0].code}`);
    return { id, map, document: read.document };
  });
}

/** The built-in map that this one is an exact copy of, if any. */
export function builtInLike(map: RiskMap, builtIn: readonly NamedMap[]): NamedMap | undefined {
  return builtIn.find((known) => JSON.stringify(known.map) === JSON.stringify(map));
}
