import { term, verbatim, type Message } from '../../../text/message';
import type { RiskMap, Territory } from './types';

/** The name of each built-in map, by its id. The first is the default. */
export const BUILT_IN_NAMES = {
  world: 'World',
  'three-isles': 'Three Isles',
  'inner-sea': 'Inner Sea',
  'twin-realms': 'Twin Realms',
  'hundred-shires': 'Hundred Shires',
  caribbean: 'Caribbean',
  oceania: 'Oceania',
  africa: 'Africa',
  europe: 'Europe',
  asia: 'Asia',
};

/** The context under which a catalogue holds the built-in maps' names. */
export const MAP_CONTEXT = 'map';

type Named = Pick<RiskMap, 'name' | 'pictures'>;

const TRANSLATED = new Set(Object.values(BUILT_IN_NAMES));

/** A map's name. A built-in map's names can be translated, and a user's are shown as they were typed. */
export function mapName(map: Named): Message {
  return nameOnMap(map, map.name);
}

/** The same, when only the name is known. */
export function mapTitle(name: string): Message {
  return nameOnMap({ name }, name);
}

/** A territory's name. */
export function territoryName(map: Named & Pick<RiskMap, 'territories'>, territory: Territory): Message {
  return nameOnMap(map, map.territories[territory].name);
}

/** A continent's name. */
export function continentName(map: Named & Pick<RiskMap, 'continents'>, continent: number): Message {
  return nameOnMap(map, map.continents[continent].name);
}

// A library map may be older than a built-in one of the same name. Only a library map has a list of pictures.
function nameOnMap(map: Named, name: string): Message {
  return TRANSLATED.has(map.name) && map.pictures === undefined ? term(name, MAP_CONTEXT) : verbatim(name);
}
