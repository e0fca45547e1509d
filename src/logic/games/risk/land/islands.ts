import type { Territory } from '../map/types';
import { meander } from './meander';
import { Raster } from './raster';
import { distance, SEA, SPACING, type Point } from './types';

/** The radius of the island that a territory gets if its picture has no land for it, as a share of the spacing. */
export const ISLAND_IN_SPACINGS = 0.42;

const CHANNEL = SPACING / 12;
const WANDER = SPACING / 14;

/** Gives some territories an island each at their sites, in the open sea and clear of the coasts that are there. */
export function raiseIslands(raster: Raster, sites: readonly Point[], landless: readonly Territory[]): void {
  if (landless.length === 0) return;
  const channel = Math.ceil(CHANNEL / raster.cell);
  const coasts = new Raster(raster.columns, raster.rows, raster.cell, raster.cells.slice());
  coasts.spread(coasts.shore(), channel, () => true);
  const radius = ISLAND_IN_SPACINGS * SPACING;
  const wander = meander(sites.length, WANDER, 3);
  for (const territory of landless) {
    const site = sites[territory];
    const rivals = landless
      .map((other) => sites[other])
      .filter((other) => distance(other, site) < 2 * radius);
    const isIsland = (index: number): boolean => {
      if (coasts.cells[index] !== SEA || raster.cells[index] !== SEA) return false;
      const point = wander(raster.centreOf(index));
      const gap = distance(point, site);
      return gap < radius && rivals.every((other) => distance(point, other) >= gap);
    };
    const seed = raster.find(site, 2 * channel, isIsland);
    if (seed === null) continue;
    raster.cells[seed] = territory;
    raster.spread([seed], Infinity, isIsland);
  }
}
