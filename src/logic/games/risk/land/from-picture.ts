import type { RiskMap } from '../map/types';
import { anchorsOf } from './anchors';
import { raiseIslands } from './islands';
import type { Raster } from './raster';
import { rasterFor, settle } from './settle';
import { SEA, SPACING, usualGap, type Land, type Point } from './types';

// Half the width of the thickest line that is taken for a border and not for water, as a share of the spacing.
const LINE = 0.055;
const MARGIN = 0.8 * SPACING;
const STRAIT = 3.5;
// How many spacings a territory may lie off the picture. One stray point must not leave the rest as a speck.
const OFFSHORE = 3;

/** A map's land in the shapes that were found in its picture. */
export function landFromPicture(map: RiskMap, regions: Raster): Land {
  const present = new Set(regions.cells);
  const found = anchorsOf(regions, map.territories.length);
  const offshore = OFFSHORE * usualGap(found.filter((_, territory) => present.has(territory)));
  const points = map.territories.map((point, territory): Point =>
    present.has(territory) ? found[territory] : within(regions, point, offshore),
  );
  const scale = SPACING / usualGap(points);
  closeLines(regions, Math.max(Math.round((LINE * SPACING) / scale / regions.cell), 2));

  const { corner, width, height } = boundsOf([
    ...points,
    ...regions.shore().map((index) => regions.centreOf(index)),
  ]);
  const raster = rasterFor(width * scale + 2 * MARGIN, height * scale + 2 * MARGIN, scale * regions.cell);
  raster.paint(({ x, y }) =>
    regions.under({ x: (x - MARGIN) / scale + corner.x, y: (y - MARGIN) / scale + corner.y }),
  );
  const sites = points.map(({ x, y }) => ({
    x: (x - corner.x) * scale + MARGIN,
    y: (y - corner.y) * scale + MARGIN,
  }));
  raiseIslands(
    raster,
    sites,
    [...sites.keys()].filter((territory) => !present.has(territory)),
  );
  return settle(map, raster, sites, (_a, _b, areNeighbours) => (areNeighbours ? 0 : STRAIT));
}

function within({ columns, rows, cell }: Raster, { x, y }: Point, margin: number): Point {
  return {
    x: Math.min(Math.max(x, 0), columns * cell + margin),
    y: Math.min(Math.max(y, 0), rows * cell + margin),
  };
}

/** Widens every territory until it meets those across a line, then gives the open sea back what it lost. */
function closeLines(regions: Raster, reach: number): void {
  const { cells, columns } = regions;
  const gained = regions.spread(regions.shore(), reach, () => true);
  const isWet = (index: number): boolean =>
    [-1, 1, -columns, columns].some((step) => cells[index + step] === SEA);
  for (let step = 1; step < reach; step++) for (const index of gained.filter(isWet)) cells[index] = SEA;
}

function boundsOf(points: readonly Point[]): { corner: Point; width: number; height: number } {
  const [left, top, right, bottom] = [Math.min, Math.max].flatMap((extreme) =>
    (['x', 'y'] as const).map((axis) =>
      points.reduce((most, point) => extreme(most, point[axis]), points[0][axis]),
    ),
  );
  return { corner: { x: left, y: top }, width: right - left, height: bottom - top };
}
