import { geoProjection } from 'd3-geo';
import { between, distance, type Point } from '../../../src/logic/games/risk/land/types';
import type { Place } from './world-territories';

export const WORLD_SIZE = { width: 1650, height: 1002 };

/** A cylinder cut at the Bering Strait, taller than true so that the north has room for its armies. */
export const projection = geoProjection((longitude, latitude) => [
  longitude,
  latitude * (1.3 + 0.14 * latitude ** 2),
])
  .rotate([-11.2, 0])
  .scale(258)
  .translate([802, 606]);

interface Adjustment {
  /** The part of the world whose land is moved: west, south, east and north. */
  readonly within: readonly [number, number, number, number];
  readonly scale: number;
  readonly shift: readonly [number, number];
}

// The first that fits a landmass is used.
const ADJUSTMENTS: readonly Adjustment[] = [
  { within: [-25, 63, -13, 67], scale: 1.45, shift: [22, 12] }, // Iceland
  { within: [-11, 49.8, 2, 59], scale: 1.12, shift: [-7, -6] }, // Britain and Ireland
  { within: [129, 30, 146, 45.6], scale: 1.4, shift: [24, 12] }, // Japan
  { within: [43, -26, 51, -11], scale: 1.45, shift: [14, 6] }, // Madagascar
  { within: [130.5, -11, 156, 0], scale: 1.35, shift: [22, 6] }, // New Guinea
  { within: [99, 1, 104.5, 7], scale: 1, shift: [0, 0] }, // Malaya, which is not an island
  { within: [94, -11, 130.5, 7.5], scale: 1.14, shift: [-4, 22] }, // Indonesia
  { within: [165, -48, 179, -34], scale: 1, shift: [-32, 26] }, // New Zealand
  { within: [112, -44, 155, -10], scale: 1.08, shift: [4, 36] }, // Australia
  { within: [-75, 59, -10, 84], scale: 0.82, shift: [34, 12] }, // Greenland
  { within: [-170, -57, -30, 84], scale: 1, shift: [42, 0] }, // The Americas, narrowing the Atlantic
];

const EUROPE = { centre: project([8, 51]), swelling: 0.72, radius: 150 };

export function project([longitude, latitude]: Place): Point {
  const [x, y] = projection([longitude, latitude]) ?? [NaN, NaN];
  return { x, y };
}

/** Where the projected points of a landmass go on the board, on which Europe and the islands are enlarged. */
export function placer(landmass: readonly Place[]): (point: Point) => Point {
  const adjustment = ADJUSTMENTS.find(({ within: [west, south, east, north] }) =>
    landmass.every(
      ([longitude, latitude]) =>
        longitude >= west && longitude <= east && latitude >= south && latitude <= north,
    ),
  );
  if (adjustment === undefined) return swell;
  const { within, scale, shift } = adjustment;
  const pivot = project([(within[0] + within[2]) / 2, (within[1] + within[3]) / 2]);
  return (point) => {
    const { x, y } = between(pivot, point, scale);
    return swell({ x: x + shift[0], y: y + shift[1] });
  };
}

function swell(point: Point): Point {
  const { centre, swelling, radius } = EUROPE;
  return between(centre, point, 1 + swelling / (1 + (distance(centre, point) / radius) ** 2) ** 1.5);
}
