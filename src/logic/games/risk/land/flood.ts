import type { Pixels } from './pixels';
import { Raster } from './raster';
import { SEA, usualGap, type Point } from './types';

// JPEG and dithering leave white a little grey, and smoothed lines are paler than black.
const NEAR_WHITE = 215;
const WHITE = 0;
/** How many cells a point may be from its land: it may have been put on a line, or just off a small island. */
export const AIM = 6;
const ISLAND_REACH = 0.3;
const ISLAND_HOPS = 3;

/** The territories of a Conquest picture: the near-white region round each point. Null if it has few such. */
export function flood(pixels: Pixels, points: readonly Point[]): Raster | null {
  const white = whiteLand(pixels);
  const regions = new Raster(pixels.width, pixels.height, pixels.shrink);
  const isWhite = (index: number): boolean => white.cells[index] === WHITE;
  const sown = new Set<number>();
  let flooded = 0;
  // Points that are on white go first, so that one on a line takes the side that is left.
  for (const aim of [0, AIM]) {
    const seeds: number[] = [];
    for (const [territory, point] of points.entries()) {
      const seed = regions.find(point, aim, (index) => isWhite(index) && regions.cells[index] === SEA);
      if (seed === null || sown.has(territory)) continue;
      regions.cells[seed] = territory;
      sown.add(territory);
      seeds.push(seed);
    }
    // All the floods rise together, so a gap in a line costs two territories only their exact border.
    flooded += regions.spread(seeds, Infinity, isWhite).length;
  }
  const patches = white.patches().filter(({ territory }) => territory === WHITE);
  const settled = new Set(
    patches.filter(({ inside }) => inside.some((index) => regions.cells[index] !== SEA)),
  );
  if (settled.size <= points.length / 2) return null;
  const islands = patches.filter((patch) => !settled.has(patch) && patch.inside.length < flooded / sown.size);
  adopt(
    regions,
    islands.map(({ inside }) => inside),
    (ISLAND_REACH * usualGap(points)) / pixels.shrink,
  );
  return regions;
}

/** Where a Conquest picture has land, whoever's it is. */
export function whiteLand({ width, height, data, shrink }: Pixels): Raster {
  const white = new Raster(width, height, shrink);
  for (let index = 0, at = 0; index < white.cells.length; index++, at += 4)
    if (Math.min(data[at], data[at + 1], data[at + 2], data[at + 3]) >= NEAR_WHITE)
      white.cells[index] = WHITE;
  // White that fills most of the picture's rim is the paper, whatever points lie on it.
  const isOnRim = (index: number): boolean =>
    index < width || index >= width * (height - 1) || (index + 1) % width < 2;
  for (const { inside } of white.patches())
    if (inside.filter(isOnRim).length > width + height) for (const index of inside) white.cells[index] = SEA;
  return white;
}

/** Gives each island that holds no point to the territory that it lies just off. */
function adopt(regions: Raster, islands: readonly number[][], reach: number): void {
  let left = islands;
  for (let hop = 0; hop < ISLAND_HOPS && left.length > 0; hop++) {
    const waters = new Raster(regions.columns, regions.rows, regions.cell, regions.cells.slice());
    const order = new Uint32Array(waters.cells.length).fill(waters.cells.length);
    for (const [place, index] of waters.spread(waters.shore(), reach, () => true).entries())
      order[index] = place;
    for (const island of left) {
      const nearest = island.reduce((a, b) => (order[a] <= order[b] ? a : b));
      for (const index of island) regions.cells[index] = waters.cells[nearest];
    }
    left = left.filter(([first]) => regions.cells[first] === SEA);
  }
}
