import { bothWays, graphOf } from '../map/graph';
import type { RiskMap } from '../map/types';
import { meander } from './meander';
import { nearestOf } from './nearest';
import { rasterFor, settle } from './settle';
import { sitesOf } from './sites';
import { distance, SEA, SPACING, type Land } from './types';

const FINEST_CELL = 1.5;
// Half the width of the water between continents, and between territories of one that are not neighbours.
const STRAIT = { sea: 15, river: 9 };
const WANDER = SPACING / 9;

/** Invents land for a map that has only points and borders. Only neighbours in one continent ever touch. */
export function growLand(map: RiskMap): Land {
  const { sites, width, height } = sitesOf(map);
  const raster = rasterFor(width, height, FINEST_CELL);
  const neighbours = bothWays(graphOf(map));
  const radii = sites.map((site, territory) => {
    const { continent } = map.territories[territory];
    const kin = neighbours[territory].filter((other) => map.territories[other].continent === continent);
    const farthest = Math.max(...kin.map((other) => distance(site, sites[other])));
    return Math.min(Math.max(0.62 * farthest, 0.6 * SPACING), 1.25 * SPACING);
  });

  const nearest = nearestOf(sites);
  const wander = meander(sites.length, WANDER, 3);
  // Wandering is most of the work, so it is spared where no coast can reach.
  for (const [territory, site] of sites.entries())
    raster.disc(site, radii[territory] + 2 * WANDER, territory);
  raster.paint((centre, now) => {
    if (now === SEA) return SEA;
    const point = wander(centre);
    const territory = nearest(point);
    return distance(point, sites[territory]) < radii[territory] ? territory : SEA;
  });
  const homeOf = (territory: number): number => map.territories[territory].continent;
  return settle(map, raster, sites, (a, b, areNeighbours) =>
    homeOf(a) !== homeOf(b) ? STRAIT.sea : areNeighbours ? 0 : STRAIT.river,
  );
}
