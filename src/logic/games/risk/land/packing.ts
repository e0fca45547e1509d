import type { Land } from './types';

/** A land as it is shipped, at half the size: each point of an edge is its step from the one before, in tenths. */
export function packLand(land: Land): Land {
  return withPoints(land, (points) =>
    points.map(
      (value, place) => Math.round(10 * value) - Math.round(10 * (place < 2 ? 0 : points[place - 2])),
    ),
  );
}

/** A shipped land, ready to be drawn. */
export function unpackLand(packed: Land): Land {
  return withPoints(packed, (steps) => {
    const tenths = [0, 0];
    return steps.map((step, place) => (tenths[place % 2] += step) / 10);
  });
}

function withPoints(land: Land, change: (points: readonly number[]) => number[]): Land {
  return { ...land, edges: land.edges.map((edge) => ({ ...edge, points: change(edge.points) })) };
}
