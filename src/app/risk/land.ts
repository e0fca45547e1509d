import type { Land } from '../../logic/risk/land/types';
import { labelsOf, type Pictures } from '../../logic/risk/map/kept';
import type { RiskMap } from '../../logic/risk/map/types';
import { BUILT_IN_MAPS, loadBuiltInLand } from './built-in-maps';
import { loadPictures } from './library/pictures';
import { loadLibrary } from './library/shelf';
import { askOnce } from './open-worker';

let latest: { readonly key: string; readonly land: Land } | null = null;

/** A map's drawing. A save holds its map but never a drawing, so its pictures are looked up by its points. */
export async function landOf(map: RiskMap): Promise<Land> {
  // The name is enough without the points, so that a redrawn built-in map still serves the games saved on it.
  const builtIn = BUILT_IN_MAPS.find(
    (known) =>
      outline(known.map) === outline(map) &&
      (known.map.name === map.name || points(known.map) === points(map)),
  );
  if (builtIn) return loadBuiltInLand(builtIn.id);
  const pictures = await picturesFor(map);
  // The set-up's preview has just drawn the map that the game then asks for.
  const key = JSON.stringify([map, pictures]);
  if (latest?.key !== key) latest = { key, land: await draw(map, pictures) };
  return latest.land;
}

async function picturesFor(map: RiskMap): Promise<Pictures> {
  const alike = (await loadLibrary().catch(() => [])).filter(
    ({ kept, read }) => labelsOf(kept.pictures).length > 0 && points(read.map) === points(map),
  );
  return (alike.find(({ kept }) => kept.name === map.name) ?? alike.at(0))?.kept.pictures ?? {};
}

function outline({ territories }: RiskMap): string {
  return JSON.stringify(territories.map(({ name, continent, neighbours }) => [name, continent, neighbours]));
}

function points({ territories }: RiskMap): string {
  return JSON.stringify(territories.map(({ x, y }) => [x, y]));
}

async function draw(map: RiskMap, pictures: Pictures): Promise<Land> {
  const files = await loadPictures(pictures);
  return askOnce((remote) => remote.land(map, files));
}
