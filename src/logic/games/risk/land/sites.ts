import { forceCollide, forceSimulation } from 'd3-force';
import { graphOf } from '../map/graph';
import type { RiskMap } from '../map/types';
import { laidOut } from './layout';
import { middleOf, SPACING, usualGap, type Point } from './types';

const DRIFT = 0.3;
const MARGIN = 1.7 * SPACING;

/** Where each territory's land is grown from: its own point if the map has usable ones, else a layout. */
export function sitesOf(map: RiskMap): { sites: Point[]; width: number; height: number } {
  const given = map.territories.map(({ x, y }) => ({ x, y }));
  const scaled = areApart(given) ? toScale(given) : null;
  // One stray point must not leave the rest as a speck in an empty ocean.
  const isUsable =
    scaled !== null && Math.max(...extentOf(scaled).size) < 8 * SPACING * Math.sqrt(given.length);
  const points = keptApart(drifted(isUsable ? scaled : toScale(laidOut(map)), graphOf(map).members, DRIFT));
  const { least, size } = extentOf(points);
  return {
    sites: points.map(({ x, y }) => ({ x: x - least[0] + MARGIN, y: y - least[1] + MARGIN })),
    width: size[0] + 2 * MARGIN,
    height: size[1] + 2 * MARGIN,
  };
}

/** Whether most points have a place of their own. Many files put every territory at 0, 0. */
export function areApart(points: readonly Point[]): boolean {
  return new Set(points.map(({ x, y }) => `${x} ${y}`)).size > points.length / 2;
}

/** Moves each continent outwards by a share of its distance from the middle, which opens seas between them. */
export function drifted(
  points: readonly Point[],
  continents: readonly (readonly number[])[],
  share: number,
): Point[] {
  const moved = [...points];
  const middle = middleOf(points);
  for (const members of continents) {
    const { x, y } = middleOf(members.map((place) => points[place]));
    for (const place of members)
      moved[place] = {
        x: points[place].x + share * (x - middle.x),
        y: points[place].y + share * (y - middle.y),
      };
  }
  return moved;
}

function extentOf(points: readonly Point[]): { least: number[]; size: number[] } {
  const axes = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const least = axes.map((values) => Math.min(...values));
  return { least, size: axes.map((values, axis) => Math.max(...values) - least[axis]) };
}

function toScale(points: readonly Point[]): Point[] {
  const scale = SPACING / usualGap(points);
  return points.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
}

function keptApart(points: readonly Point[]): Point[] {
  const nodes = points.map((point) => ({ ...point }));
  forceSimulation(nodes)
    .stop()
    .force('apart', forceCollide(0.48 * SPACING))
    .tick(nodes.length > 500 ? 15 : 45);
  return nodes;
}
