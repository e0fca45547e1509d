import { encloses, outlinesOf } from '../../../logic/games/risk/land/outlines';
import { distance, pointsOf, SEA, type Land, type Point } from '../../../logic/games/risk/land/types';
import type { RiskMap, Territory } from '../../../logic/games/risk/map/types';
import type { Box } from '../../stage/box';

/** A territory, ready to be painted. */
export interface Region {
  readonly rings: readonly Point[][];
  readonly shape: Path2D;
  /** The part of its outline that is also its continent's. */
  readonly rim: Path2D;
  /** Its land borders with other continents. */
  readonly frontier: Path2D;
  readonly bounds: Box;
}

/** A map's land as paths, which do not depend on the size at which it is shown. */
export class MapGeometry {
  readonly regions: readonly Region[];

  constructor(
    readonly map: RiskMap,
    readonly land: Land,
  ) {
    this.regions = outlinesOf(land).map((rings) => {
      const shape = new Path2D();
      for (const ring of rings) extend(shape, ring).closePath();
      return { rings, shape, rim: new Path2D(), frontier: new Path2D(), bounds: boundsOf(rings.flat()) };
    });
    const continentOf = (territory: Territory): number => map.territories[territory]?.continent ?? SEA;
    for (const edge of land.edges.filter(({ left, right }) => continentOf(left) !== continentOf(right))) {
      const sides = [edge.left, edge.right].filter((side) => side !== SEA).map((side) => this.regions[side]);
      for (const { rim, frontier } of sides) {
        extend(rim, pointsOf(edge));
        if (sides.length > 1) extend(frontier, pointsOf(edge));
      }
    }
  }

  /** The territory meant by a tap: the one whose armies it hit, or that it is in, or the nearest within reach. */
  territoryAt(point: Point, badgeRadius: number, reach: number): Territory | null {
    const nearest = (gaps: readonly number[], limit: number): Territory | null => {
      const least = Math.min(...gaps);
      return least <= limit ? gaps.indexOf(least) : null;
    };
    const gapTo = ({ rings }: Region): number =>
      encloses(rings, point)
        ? 0
        : rings.flat().reduce((least, other) => Math.min(least, distance(point, other)), Infinity);
    return (
      nearest(
        this.land.anchors.map((anchor) => distance(anchor, point)),
        badgeRadius,
      ) ?? nearest(this.regions.map(gapTo), reach)
    );
  }
}

function extend(path: Path2D, [first, ...rest]: readonly Point[]): Path2D {
  path.moveTo(first.x, first.y);
  for (const { x, y } of rest) path.lineTo(x, y);
  return path;
}

function boundsOf(points: readonly Point[]): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const x = Math.min(...xs);
  const y = Math.min(...ys);
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}
