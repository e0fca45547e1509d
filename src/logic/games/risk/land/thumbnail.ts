import simplify from 'simplify-js';
import { colourOf, coloursOf } from '../colours';
import type { RiskMap } from '../map/types';
import { outlinesOf } from './outlines';
import type { Land } from './types';

/** A map in small: an SVG path for each continent's colour, and a last one for land that is in none. */
export interface Thumbnail {
  readonly width: number;
  readonly height: number;
  readonly paths: readonly string[];
}

const SIDE = 400;

/** Shrinks a map's land to a thumbnail. */
export function thumbnailOf(map: RiskMap, land: Land): Thumbnail {
  const scale = SIDE / Math.max(land.width, land.height);
  const paths = Array<string>(Math.max(-1, ...coloursOf(map)) + 2).fill('');
  for (const [territory, rings] of outlinesOf(land).entries()) {
    const colour = colourOf(map, map.territories[territory].continent);
    for (const ring of rings) {
      const points = simplify(ring, 1 / scale, true).map(
        ({ x, y }) => `${Math.round(x * scale)} ${Math.round(y * scale)}`,
      );
      paths[colour < 0 ? paths.length - 1 : colour] += `M${points.join(' ')}z`;
    }
  }
  return { width: Math.round(land.width * scale), height: Math.round(land.height * scale), paths };
}
