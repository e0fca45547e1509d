import type { Land } from '../../../logic/games/risk/land/types';
import { haveSamePoints } from '../../../logic/games/risk/map/game-pictures';
import type { Pictures, RiskMap } from '../../../logic/games/risk/map/types';
import { store } from '../../../platform/storage/storage';
import { BUILT_IN_MAPS, loadBuiltInLand } from './built-in-maps';
import { loadPictures } from './library/pictures';
import { picturesFor } from './library/records';
import { askMapWorker } from './open-worker';

let latest: { readonly key: string; readonly land: Land } | null = null;

/** A map's drawing. A save holds its map and names its pictures, but never holds a drawing. */
export async function landOf(map: RiskMap): Promise<Land> {
  // The name is enough without the points, so that a redrawn built-in map still serves the games saved on it.
  const builtIn = BUILT_IN_MAPS.find(
    (known) =>
      (known.map.name === map.name || haveSamePoints(known.map, map)) && outline(known.map) === outline(map),
  );
  if (builtIn) return loadBuiltInLand(builtIn.id);
  const pictures = await picturesFor(store, map).catch(() => ({}));
  // The set-up's preview has just drawn the map that the game then asks for.
  const key = JSON.stringify([map, pictures]);
  if (latest?.key !== key) latest = { key, land: await draw(map, pictures) };
  return latest.land;
}

function outline({ territories }: RiskMap): string {
  return JSON.stringify(territories.map(({ name, continent, neighbours }) => [name, continent, neighbours]));
}

async function draw(map: RiskMap, pictures: Pictures): Promise<Land> {
  const files = await loadPictures(pictures);
  return askMapWorker((remote) => remote.land(map, files));
}
