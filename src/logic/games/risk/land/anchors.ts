import type { Raster } from './raster';
import { distance, SEA, type Point } from './types';

// Among places about equally far from the border, the one nearest the middle is best.
const PULL_TO_MIDDLE = 0.2;

/** For each territory, a place well inside it. */
export function anchorsOf(raster: Raster, count: number): Point[] {
  const depths = depthsOf(raster);
  const sums = Array.from({ length: count }, () => ({ x: 0, y: 0, weight: 0 }));
  const best = sums.map(() => ({ point: { x: 0, y: 0 }, score: -Infinity }));
  const eachCell = (visit: (territory: number, point: Point, depth: number) => void): void =>
    raster.cells.forEach(
      (territory, index) =>
        territory !== SEA && visit(territory, raster.centreOf(index), depths[index] * raster.cell),
    );

  eachCell((territory, { x, y }, depth) => {
    const sum = sums[territory];
    sum.x += x * depth;
    sum.y += y * depth;
    sum.weight += depth;
  });
  const middles = sums.map(({ x, y, weight }) => ({ x: x / weight, y: y / weight }));
  eachCell((territory, point, depth) => {
    const score = depth - PULL_TO_MIDDLE * distance(point, middles[territory]);
    if (score > best[territory].score) best[territory] = { point, score };
  });
  return best.map(({ point }) => ({ x: Math.round(point.x), y: Math.round(point.y) }));
}

/** How many cells each cell is from a different one, by a pass down the grid and a pass back up. */
function depthsOf({ cells, columns }: Raster): Float32Array {
  const depths = new Float32Array(cells.length).fill(Infinity);
  const relax = (index: number, other: number, step: number): void => {
    depths[index] = Math.min(depths[index], step + (cells[other] === cells[index] ? depths[other] : 0));
  };
  for (const way of [1, -1]) {
    for (let index = way > 0 ? 0 : cells.length - 1; index >= 0 && index < cells.length; index += way) {
      if (cells[index] === SEA) continue;
      relax(index, index - way, 1);
      relax(index, index - way * columns, 1);
      relax(index, index - way * columns - 1, Math.SQRT2);
      relax(index, index - way * columns + 1, Math.SQRT2);
    }
  }
  return depths;
}
