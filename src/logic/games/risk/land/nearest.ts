import { Delaunay } from 'd3-delaunay';
import type { Point } from './types';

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
