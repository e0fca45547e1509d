import { gamePicture, tournamentPicture } from '../../../scenes/games/risk/picture';
import type { Painter } from '../../../scenes/menu/picture';
import { BUILT_IN_MAPS, loadBuiltInLand } from './built-in-maps';

const PICTURES = { game: gamePicture, tournament: tournamentPicture };

export async function loadPicture(of: keyof typeof PICTURES): Promise<Painter> {
  const [world] = BUILT_IN_MAPS;
  return PICTURES[of](world.map, await loadBuiltInLand(world.id));
}
