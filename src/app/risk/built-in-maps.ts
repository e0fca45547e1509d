import type { Land } from '../../logic/risk/land/types';
import { readMap } from '../../logic/risk/map/read-map';
import type { RiskMap } from '../../logic/risk/map/types';

export interface BuiltInMap {
  readonly id: string;
  readonly map: RiskMap;
  readonly loadLand: () => Promise<Land>;
}

const FOLDER = '../../../assets/maps/';
const TEXTS = import.meta.glob<string>('../../../assets/maps/*.map', {
  eager: true,
  query: '?raw',
  import: 'default',
});
const LANDS = import.meta.glob<Land>('../../../assets/maps/*.land.json', { import: 'default' });

const NAMES = {
  world: 'World',
  'three-isles': 'Three Isles',
  'inner-sea': 'Inner Sea',
  'twin-realms': 'Twin Realms',
  'hundred-shires': 'Hundred Shires',
};

/** The maps that come with the game, read like any other. The first is the default. */
export const BUILT_IN_MAPS: readonly BuiltInMap[] = Object.entries(NAMES).map(([id, name]) => {
  const { map, errors } = readMap(TEXTS[`${FOLDER}${id}.map`], name);
  if (map === null) throw new Error(`${name} is broken. ${errors[0].message}`);
  return { id, map, loadLand: LANDS[`${FOLDER}${id}.land.json`] };
});
