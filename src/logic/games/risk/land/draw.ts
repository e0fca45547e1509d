import type { RiskMap, PictureRole } from '../map/types';
import { flood } from './flood';
import { growLand } from './grow';
import type { Pixels } from './pixels';
import { shades } from './shades';
import { survey } from './survey';
import type { Land } from './types';

/** A map's land: the shapes in its pictures if they have any, or else invented ones. */
export function drawLand(map: RiskMap, { regions, backdrop }: Partial<Record<PictureRole, Pixels>>): Land {
  const found =
    (regions && shades(regions, map.territories)) ?? (backdrop && flood(backdrop, map.territories));
  return found ? survey(map, found) : growLand(map);
}
