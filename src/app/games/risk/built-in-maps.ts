import { unpackLand, type PackedLand } from '../../../logic/games/risk/land/packing';
import type { Land } from '../../../logic/games/risk/land/types';
import { readBuiltInMaps } from '../../../logic/games/risk/map/built-in';

const FOLDER = '../../../../assets/maps/';
const TEXTS = import.meta.glob<string>('../../../../assets/maps/*.map', {
  eager: true,
  query: '?raw',
  import: 'default',
});
const LANDS = import.meta.glob<PackedLand>('../../../../assets/maps/*.land.json', { import: 'default' });

export const BUILT_IN_MAPS = readBuiltInMaps((id) => TEXTS[`${FOLDER}${id}.map`]);

export async function loadBuiltInLand(id: string): Promise<Land> {
  return unpackLand(await LANDS[`${FOLDER}${id}.land.json`]());
}
