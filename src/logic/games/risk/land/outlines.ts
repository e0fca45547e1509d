import type { Territory } from '../map/types';
import { distance, pointsOf, SEA, type Edge, type Land, type Point } from './types';

/** Each territory's closed rings. A lake winds the other way from its shore. */
export function outlinesOf({ edges, anchors }: Pick<Land, 'edges' | 'anchors'>): Point[][][] {
  const pieces = anchors.map((): Point[][] => []);
  for (const edge of edges) {
    const points = pointsOf(edge);
    pieces[edge.left]?.push(points);
    pieces[edge.right]?.push(points.toReversed());
  }
  return pieces.map(joined);
}

/** A name for a pair of territories, the same in either order. */
export function pairKey(a: Territory, b: Territory): string {
  return a < b ? `${a} ${b}` : `${b} ${a}`;
}

/** The pairs of territories that share a border at least this long. */
export function touching(edges: readonly Edge[], shortest = 0): Set<string> {
  const lengths = new Map<string, number>();
  for (const edge of edges.filter(({ left, right }) => left !== SEA && right !== SEA)) {
    const key = pairKey(edge.left, edge.right);
    const length = pointsOf(edge).reduce(
      (sum, point, index, all) => sum + distance(point, all[index - 1] ?? point),
      0,
    );
    lengths.set(key, (lengths.get(key) ?? 0) + length);
  }
  return new Set([...lengths].filter(([, length]) => length >= shortest).map(([key]) => key));
}

/** Whether a point lies inside some rings. */
export function encloses(rings: readonly (readonly Point[])[], { x, y }: Point): boolean {
  let inside = false;
  for (const ring of rings) {
    for (let index = 1; index < ring.length; index++) {
      const a = ring[index - 1];
      const b = ring[index];
      if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
    }
  }
  return inside;
}

function joined(pieces: readonly Point[][]): Point[][] {
  const left = new Set(pieces);
  const rings: Point[][] = [];
  for (const first of left) {
    const ring: Point[] = [];
    let piece: Point[] | undefined = first;
    while (piece !== undefined) {
      left.delete(piece);
      for (const point of piece) ring.push(point);
      const end = ring[ring.length - 1];
      piece =
        distance(end, ring[0]) === 0 ? undefined : [...left].find((next) => distance(next[0], end) === 0);
    }
    rings.push(ring);
  }
  return rings;
}
