import { isLarge } from '../../../logic/games/risk/land/large';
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

// The set-up's picture has just made those that the game then asks for.
const known = new WeakMap<Land, readonly Region[]>();

/** A map's land as paths, which do not depend on the size at which it is shown. */
export class MapGeometry {
  readonly regions: readonly Region[];
  /** Whether it is painted a slice at a time. */
  readonly isLarge: boolean;

  constructor(
    readonly map: RiskMap,
    readonly land: Land,
  ) {
    this.regions = known.get(land) ?? regionsOf(map, land);
    this.isLarge = isLarge(land.anchors.length);
    known.set(land, this.regions);
  }

  /** The territory meant by a tap: the one whose armies it hit, or that it is in, or the nearest within reach. */
  territoryAt(point: Point, badgeRadius: number, reach: number): Territory | null {
    const nearest = (gaps: readonly number[], limit: number): Territory | null => {
      const least = Math.min(...gaps);
      return least <= limit ? gaps.indexOf(least) : null;
    };
    const gapTo = ({ rings, bounds }: Region): number => {
      if (!isNear(bounds, point, reach)) return Infinity;
      if (encloses(rings, point)) return 0;
      return rings.flat().reduce((least, other) => Math.min(least, distance(point, other)), Infinity);
    };
    return (
      nearest(
        this.land.anchors.map((anchor) => distance(anchor, point)),
        badgeRadius,
      ) ?? nearest(this.regions.map(gapTo), reach)
    );
  }

  /** The territory that a point lies in. */
  territoryUnder(point: Point): Territory | null {
    const found = this.regions.findIndex(
      ({ rings, bounds }) => isNear(bounds, point, 0) && encloses(rings, point),
    );
    return found < 0 ? null : found;
  }
}

function regionsOf(map: RiskMap, land: Land): Region[] {
  const regions = outlinesOf(land).map((rings) => {
    const shape = new Path2D();
    for (const ring of rings) extend(shape, ring).closePath();
    return { rings, shape, rim: new Path2D(), frontier: new Path2D(), bounds: boundsOf(rings) };
  });
  const continentOf = (territory: Territory): number => map.territories[territory]?.continent ?? SEA;
  for (const edge of land.edges.filter(({ left, right }) => continentOf(left) !== continentOf(right))) {
    const sides = [edge.left, edge.right].filter((side) => side !== SEA).map((side) => regions[side]);
    const points = pointsOf(edge);
    for (const { rim, frontier } of sides) {
      extend(rim, points);
      if (sides.length > 1) extend(frontier, points);
    }
  }
  return regions;
}

function extend(path: Path2D, points: readonly Point[]): Path2D {
  path.moveTo(points[0].x, points[0].y);
  for (let index = 1; index < points.length; index++) path.lineTo(points[index].x, points[index].y);
  return path;
}

function boundsOf(rings: readonly Point[][]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const ring of rings) {
    for (const { x, y } of ring) {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function isNear(box: Box, { x, y }: Point, reach: number): boolean {
  const isLevel = y >= box.y - reach && y <= box.y + box.height + reach;
  return isLevel && x >= box.x - reach && x <= box.x + box.width + reach;
}
