import { bothWays, graphOf } from '../map/graph';
import type { RiskMap, Territory } from '../map/types';
import { landFromRaster } from './from-raster';
import { Raster } from './raster';
import { SEA, SPACING, type Land, type Point } from './types';

const MOST_CELLS = 300_000;

/** An empty raster for land of this size, as fine as can be charted quickly. */
export function rasterFor(width: number, height: number, finestCell: number): Raster {
  const cell = Math.max(Math.sqrt((width * height) / MOST_CELLS), finestCell);
  return new Raster(Math.ceil(width / cell), Math.ceil(height / cell), cell);
}

/** Half the width of the water to put between two territories that touch, or 0 to leave them. */
export type Strait = (a: Territory, b: Territory, areNeighbours: boolean) => number;

/** Finishes rough shapes: cuts straits, and gives a territory with no land an islet at its site. */
export function settle(map: RiskMap, raster: Raster, sites: readonly Point[], strait: Strait): Land {
  raster.despeckle((SPACING / 6) ** 2);
  cutStraits(raster, map, strait);
  const areas = new Uint32Array(sites.length);
  for (const territory of raster.cells) if (territory !== SEA) areas[territory]++;
  const radius = Math.max(SPACING / 9, raster.cell);
  for (const [territory, site] of sites.entries()) {
    if (areas[territory] * raster.cell ** 2 > radius ** 2) continue;
    raster.disc(site, radius + 2 * raster.cell, SEA);
    raster.disc(site, radius, territory);
  }
  return landFromRaster(map, raster);
}

function cutStraits(raster: Raster, map: RiskMap, strait: Strait): void {
  const { cells, columns, cell } = raster;
  const neighbours = bothWays(graphOf(map)).map((some) => new Set(some));
  const cuts: (readonly [index: number, radius: number])[] = [];
  const between = (a: Territory, b: Territory): number =>
    a !== b && a !== SEA && b >= 0 ? strait(a, b, neighbours[a].has(b)) : 0;
  for (let index = 0; index < cells.length; index++) {
    const radius = Math.max(
      between(cells[index], cells[index + 1]),
      between(cells[index], cells[index + columns]),
    );
    if (radius > 0) cuts.push([index, Math.max(radius, 1.6 * cell)]);
  }
  for (const [index, radius] of cuts) raster.disc(raster.centreOf(index), radius, SEA);
}
