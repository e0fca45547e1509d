import type { Point } from './types';

// Straying sideways costs this much more than going straight on.
const SIDEWAYS = 2;

/** The nearest of some points in a direction from one of them; that same one if there is none. */
export function nearestToward(points: readonly Point[], from: number, direction: Point): number {
  const costs = points.map(({ x, y }) => {
    const across = x - points[from].x;
    const down = y - points[from].y;
    const ahead = across * direction.x + down * direction.y;
    return ahead > 0 ? ahead + SIDEWAYS * Math.abs(across * direction.y - down * direction.x) : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? from : costs.indexOf(least);
}
