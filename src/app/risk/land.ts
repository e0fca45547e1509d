import type { Land } from '../../logic/risk/land/types';
import type { RiskMap } from '../../logic/risk/map/types';
import { BUILT_IN_MAPS, loadBuiltInLand } from './built-in-maps';
import { openWorker } from './open-worker';

const grown = new WeakMap<RiskMap, Land>();

/** A built-in map's own drawing, or land grown for any other. A save holds its map, but never a drawing. */
export async function landOf(map: RiskMap): Promise<Land> {
  const builtIn = BUILT_IN_MAPS.find((known) => outline(known.map) === outline(map));
  const land = grown.get(map) ?? (await (builtIn ? loadBuiltInLand(builtIn.id) : grow(map)));
  grown.set(map, land);
  return land;
}

// The points are left out, so that a redrawn built-in map still serves the games saved on it.
function outline({ territories }: RiskMap): string {
  return JSON.stringify(territories.map(({ name, continent, neighbours }) => [name, continent, neighbours]));
}

async function grow(map: RiskMap): Promise<Land> {
  const worker = openWorker();
  try {
    return await worker.ask((remote) => remote.growLand(map));
  } finally {
    worker.close();
  }
}
