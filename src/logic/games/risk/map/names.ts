import { term, verbatim, type Message } from '../../../text/message';
import type { RiskMap, Territory } from './types';

/** The name of each built-in map, by its id. The first is the default. */
export const BUILT_IN_NAMES = {
  world: 'World',
  'three-isles': 'Three Isles',
  'inner-sea': 'Inner Sea',
  'twin-realms': 'Twin Realms',
  'hundred-shires': 'Hundred Shires',
};

/** The context under which a catalogue holds the built-in maps' names. */
export const MAP_CONTEXT = 'map';

const TRANSLATED = new Set(Object.values(BUILT_IN_NAMES));

/** A map's name. A built-in map's names can be translated, and a user's are shown as they were typed. */
export function mapName({ name }: Pick<RiskMap, 'name'>): Message {
  return mapTitle(name);
}

/** The same, when only the name is known. */
export function mapTitle(name: string): Message {
  return nameOnMap(name, name);
}

/** A territory's name. */
export function territoryName(map: Pick<RiskMap, 'name' | 'territories'>, territory: Territory): Message {
  return nameOnMap(map.name, map.territories[territory].name);
}

/** A continent's name. */
export function continentName(map: Pick<RiskMap, 'name' | 'continents'>, continent: number): Message {
  return nameOnMap(map.name, map.continents[continent].name);
}

function nameOnMap(map: string, name: string): Message {
  return TRANSLATED.has(map) ? term(name, MAP_CONTEXT) : verbatim(name);
}
