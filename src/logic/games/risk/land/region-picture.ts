import type { Pixels } from './pixels';
import { Raster } from './raster';
import { areApart } from './sites';
import { SEA, type Point } from './types';

const PAPER = 255;
const AIM = 12;

/** The territories of a Domination region picture, in which a country's grey is its number. Null if it is not one. */
export function readRegionPicture(pixels: Pixels, points: readonly Point[]): Raster | null {
  const regions = greyLand(pixels);
  const { cells } = regions;
  const present = new Set(cells);
  const under = points.map(
    (point) => cells[regions.find(point, AIM, (index) => cells[index] !== SEA) ?? -1] ?? SEA,
  );
  // Deleting a territory in the editor renumbers the rest, and then only their points say which is which.
  const isNumbered =
    !areApart(points) ||
    (!present.has(points.length + 1) &&
      under.filter((grey, place) => grey === place + 1).length > points.length / 2);
  const greys = isNumbered ? points.map((_, place) => place + 1) : under;
  const owners = new Int16Array(PAPER).fill(SEA);
  for (const [territory, grey] of greys.entries())
    if (present.has(grey) && owners[grey] === SEA) owners[grey] = territory;
  if (owners.filter((owner) => owner !== SEA).length <= points.length / 2) return null;
  for (let index = 0; index < cells.length; index++)
    if (cells[index] !== SEA) cells[index] = owners[cells[index]];
  return regions;
}

/** Where a Domination region picture has land, each cell holding its grey. */
export function greyLand({ width, height, data, shrink }: Pixels): Raster {
  const land = new Raster(width, height, shrink);
  for (let index = 0, at = 0; index < land.cells.length; index++, at += 4) {
    const grey = data[at];
    if (grey > 0 && grey < PAPER && grey === data[at + 1] && grey === data[at + 2]) land.cells[index] = grey;
  }
  return land;
}
