import type { Painter } from '../../scenes/menu/picture';
import { pictureOf } from '../../scenes/risk/picture';
import { BUILT_IN_MAPS, loadBuiltInLand } from './built-in-maps';

export async function loadPicture(): Promise<Painter> {
  const [world] = BUILT_IN_MAPS;
  return pictureOf(world.map, await loadBuiltInLand(world.id));
}
