import { Delaunay } from 'd3-delaunay';
import { bothWays, graphOf } from '../map/graph';
import type { RiskMap } from '../map/types';
import { chart } from './chart';
import { meander } from './meander';
import { Raster } from './raster';
import { sitesOf, SPACING } from './sites';
import { distance, SEA, type Land, type Point } from './types';

const MOST_CELLS = 450_000;
const FINEST_CELL = 1.5;
const STRAIT = 8;

/** Invents land for a map that has only points and borders. Only neighbours ever touch. */
export function growLand(map: RiskMap): Land {
  const { sites, width, height } = sitesOf(map);
  const cell = Math.max(Math.sqrt((width * height) / MOST_CELLS), FINEST_CELL);
  const raster = new Raster(Math.ceil(width / cell), Math.ceil(height / cell), cell);
  const neighbours = bothWays(graphOf(map));
  const radii = sites.map((site, territory) => {
    const { continent } = map.territories[territory];
    const kin = neighbours[territory].filter((other) => map.territories[other].continent === continent);
    const farthest = Math.max(...kin.map((other) => distance(site, sites[other])));
    return Math.min(Math.max(0.62 * farthest, 0.6 * SPACING), 1.1 * SPACING);
  });

  const nearest = nearestOf(sites);
  const wander = meander(sites.length, SPACING / 9, 3);
  raster.paint((centre) => {
    const point = wander(centre);
    const territory = nearest(point);
    return distance(point, sites[territory]) < radii[territory] ? territory : SEA;
  });
  raster.despeckle((SPACING / 6) ** 2);
  cutStraits(
    raster,
    neighbours.map((some) => new Set(some)),
  );
  for (const [territory, site] of sites.entries()) {
    if (raster.under(site) === territory) continue;
    const radius = Math.max(SPACING / 9, cell);
    raster.disc(site, radius + 2 * cell, SEA);
    raster.disc(site, radius, territory);
  }
  return chart(map, raster);
}

/** Finds the nearest of some sites, quickly when each point asked about is near the last. */
export function nearestOf(sites: readonly Point[]): (point: Point) => number {
  const diagram = Delaunay.from(
    sites,
    ({ x }) => x,
    ({ y }) => y,
  );
  let last = 0;
  return ({ x, y }) => (last = diagram.find(x, y, last));
}

function cutStraits(raster: Raster, neighbours: readonly ReadonlySet<number>[]): void {
  const { cells, columns } = raster;
  const clashes: number[] = [];
  const clash = (a: number, b: number): boolean => a !== b && a !== SEA && b >= 0 && !neighbours[a].has(b);
  for (let index = 0; index < cells.length; index++) {
    if (clash(cells[index], cells[index + 1]) || clash(cells[index], cells[index + columns]))
      clashes.push(index);
  }
  for (const index of clashes) raster.disc(raster.centreOf(index), Math.max(STRAIT, 1.6 * raster.cell), SEA);
}
