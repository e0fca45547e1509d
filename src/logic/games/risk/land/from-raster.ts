import type { RiskMap } from '../map/types';
import { anchorsOf } from './anchors';
import { lanesOf } from './lanes';
import type { Raster } from './raster';
import { titlesOf } from './titles';
import { trace } from './trace';
import type { Land } from './types';

/** Turns a raster of a map's territories into smooth shapes, with lanes, and places for armies and names. */
export function landFromRaster(map: RiskMap, raster: Raster): Land {
  const shapes = {
    width: Math.round(raster.columns * raster.cell),
    height: Math.round(raster.rows * raster.cell),
    edges: trace(raster),
    anchors: anchorsOf(raster, map.territories.length),
  };
  const joined = { ...shapes, ...lanesOf(map, raster, shapes) };
  return { ...joined, titles: titlesOf(map, raster, joined) };
}
