import { bothWays, graphOf } from '../map/graph';
import type { RiskMap } from '../map/types';
import { chart } from './chart';
import { Raster } from './raster';
import { SEA, SPACING, type Land, type Point } from './types';

const MOST_CELLS = 450_000;

/** An empty raster for land of this size, as fine as can be charted quickly. */
export function rasterFor(width: number, height: number, finestCell: number): Raster {
  const cell = Math.max(Math.sqrt((width * height) / MOST_CELLS), finestCell);
  return new Raster(Math.ceil(width / cell), Math.ceil(height / cell), cell);
}

/** Makes rough shapes true to a map: only neighbours touch, and a territory with no land gets an islet at its site. */
export function settle(map: RiskMap, raster: Raster, sites: readonly Point[], strait: number): Land {
  raster.despeckle((SPACING / 6) ** 2);
  cutStraits(raster, map, Math.max(strait, 1.6 * raster.cell));
  const areas = new Uint32Array(sites.length);
  for (const territory of raster.cells) if (territory !== SEA) areas[territory]++;
  const radius = Math.max(SPACING / 9, raster.cell);
  for (const [territory, site] of sites.entries()) {
    if (areas[territory] * raster.cell ** 2 > radius ** 2) continue;
    raster.disc(site, radius + 2 * raster.cell, SEA);
    raster.disc(site, radius, territory);
  }
  return chart(map, raster);
}

function cutStraits(raster: Raster, map: RiskMap, radius: number): void {
  const { cells, columns } = raster;
  const neighbours = bothWays(graphOf(map)).map((some) => new Set(some));
  const clashes: number[] = [];
  const clash = (a: number, b: number): boolean => a !== b && a !== SEA && b >= 0 && !neighbours[a].has(b);
  for (let index = 0; index < cells.length; index++) {
    if (clash(cells[index], cells[index + 1]) || clash(cells[index], cells[index + columns]))
      clashes.push(index);
  }
  for (const index of clashes) raster.disc(raster.centreOf(index), radius, SEA);
}
