import simplify from 'simplify-js';
import type { Territory } from '../map/types';
import type { Raster } from './raster';
import type { Edge, Point } from './types';

// East, south, west and north; and, from a corner, the cell to the left of each heading.
const ACROSS = [1, 0, -1, 0];
const DOWN = [0, 1, 0, -1];
const LEFT_ACROSS = [0, 0, -1, -1];
const LEFT_DOWN = [-1, 0, 0, -1];
const HEADINGS = [0, 1, 2, 3];

const SMOOTHING_PASSES = 4;
const TOLERANCE_IN_CELLS = 0.22;

/** Follows the lines between cells, from each place where three regions meet to the next. */
export function trace(raster: Raster): Edge[] {
  const stride = raster.columns + 1;
  const beside = (x: number, y: number, heading: number): Territory =>
    raster.at(x + LEFT_ACROSS[heading & 3], y + LEFT_DOWN[heading & 3]);

  // For each corner, a bit for each heading in which a line leaves it that has not been followed yet.
  const open = new Uint8Array(stride * (raster.rows + 1));
  const junctions = new Set<number>();
  for (let corner = 0; corner < open.length; corner++) {
    const x = corner % stride;
    const y = (corner - x) / stride;
    let lines = 0;
    for (let heading = 0; heading < 4; heading++) {
      if (beside(x, y, heading) === beside(x, y, heading + 1)) continue;
      open[corner] |= 1 << heading;
      lines++;
    }
    if (lines > 2) junctions.add(corner);
  }

  const edges: Edge[] = [];
  const followAll = (start: number): void => {
    while (open[start] !== 0) {
      const path = [{ x: start % stride, y: Math.floor(start / stride) }];
      const [left, right] = [0, 1].map((turn) => beside(path[0].x, path[0].y, wayOut(open[start]) + turn));
      let corner = start;
      do {
        const heading = wayOut(open[corner]);
        open[corner] &= ~(1 << heading);
        corner += ACROSS[heading] + DOWN[heading] * stride;
        open[corner] &= ~(1 << (heading ^ 2));
        path.push({ x: corner % stride, y: Math.floor(corner / stride) });
      } while (corner !== start && !junctions.has(corner));
      const points = simplify(smoothed(path), TOLERANCE_IN_CELLS, true).flatMap(({ x, y }) => [x, y]);
      edges.push({ left, right, points: points.map((value) => Math.round(10 * value * raster.cell) / 10) });
    }
  };
  junctions.forEach(followAll);
  // What is left are loops with no junction: islands and lakes.
  for (let corner = 0; corner < open.length; corner++) followAll(corner);
  return edges;
}

function wayOut(open: number): number {
  return HEADINGS.findIndex((heading) => open & (1 << heading));
}

function smoothed(path: Point[]): Point[] {
  let points = path;
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    points = points.map((point, index, all) => {
      if (index === 0 || index === all.length - 1) return point;
      const before = all[index - 1];
      const after = all[index + 1];
      return { x: (before.x + 2 * point.x + after.x) / 4, y: (before.y + 2 * point.y + after.y) / 4 };
    });
  }
  return points;
}
