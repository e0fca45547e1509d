import type { PictureRole, RiskMap } from '../map/types';
import { flood } from './flood';
import { landFromPicture } from './from-picture';
import { growLand } from './grow';
import type { Pixels } from './pixels';
import { readRegionPicture } from './region-picture';
import type { Land } from './types';

/** A map's land: the shapes in its pictures if they have any, or else invented ones. */
export function drawLand(map: RiskMap, { regions, backdrop }: Partial<Record<PictureRole, Pixels>>): Land {
  const found =
    (regions && readRegionPicture(regions, map.territories)) ??
    (backdrop && flood(backdrop, map.territories));
  return found ? landFromPicture(map, found) : growLand(map);
}
