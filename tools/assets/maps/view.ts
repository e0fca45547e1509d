import type { GeoProjection } from 'd3-geo';
import { between, distance, type Point } from '../../../src/logic/games/risk/land/types';

/** Longitude and latitude. */
export type Place = readonly [number, number];

/** West, south, east and north. */
export type Bounds = readonly [number, number, number, number];

/** Enlarges and moves the landmasses that lie wholly within some bounds. */
export interface Adjustment {
  readonly within: Bounds;
  readonly scale: number;
  readonly shift: readonly [number, number];
}

/** Magnifies the land round a place, and less so farther off. */
interface Lens {
  readonly centre: Place;
  readonly swelling: number;
  readonly radius: number;
}

/** How the globe is laid on a board, so that small places have room for their armies. */
export interface View {
  readonly projection: GeoProjection;
  /** The first that fits a landmass is used. */
  readonly adjustments: readonly Adjustment[];
  readonly lenses: readonly Lens[];
}

export function project(projection: GeoProjection, [longitude, latitude]: Place): Point {
  const [x, y] = projection([longitude, latitude]) ?? [NaN, NaN];
  return { x, y };
}

export function liesWithin(coast: readonly Place[], [west, south, east, north]: Bounds): boolean {
  return coast.every(
    ([longitude, latitude]) =>
      longitude >= west && longitude <= east && latitude >= south && latitude <= north,
  );
}

/** Where the projected points of a landmass go on the board. */
export function placer(
  { projection, adjustments, lenses }: View,
  coast: readonly Place[],
): (point: Point) => Point {
  const middles = lenses.map(({ centre }) => project(projection, centre));
  const swell = (start: Point): Point =>
    lenses.reduce((point, { swelling, radius }, lens) => {
      const middle = middles[lens];
      return between(middle, point, 1 + swelling / (1 + (distance(middle, point) / radius) ** 2) ** 1.5);
    }, start);
  const adjustment = adjustments.find(({ within }) => liesWithin(coast, within));
  if (adjustment === undefined) return swell;
  const { within, scale, shift } = adjustment;
  const pivot = project(projection, [(within[0] + within[2]) / 2, (within[1] + within[3]) / 2]);
  return (point) => {
    const { x, y } = between(pivot, point, scale);
    return swell({ x: x + shift[0], y: y + shift[1] });
  };
}
