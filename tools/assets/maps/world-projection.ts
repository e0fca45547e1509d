import { geoProjection } from 'd3-geo';
import type { Adjustment, View } from './view';

export const WORLD_SIZE = { width: 1650, height: 1002 };

/** A cylinder cut at the Bering Strait, taller than true so that the north has room for its armies. */
const projection = geoProjection((longitude, latitude) => [
  longitude,
  latitude * (1.3 + 0.14 * latitude ** 2),
])
  .rotate([-11.2, 0])
  .scale(258)
  .translate([802, 606]);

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

/** Europe and the islands are enlarged. */
export const WORLD_VIEW: View = {
  projection,
  adjustments: ADJUSTMENTS,
  lenses: [{ centre: [8, 51], swelling: 0.72, radius: 150 }],
};
