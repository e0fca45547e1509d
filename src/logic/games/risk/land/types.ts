import type { Territory } from '../map/types';

/** A place on a drawn map. Neighbouring territories are about a hundred units apart. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How large something is. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What lies beside a coast, in place of a territory. */
export const SEA = -1;

/** How far apart neighbouring territories are meant to be. */
export const SPACING = 90;

/** A stretch of border or coast. It is stored once, so the shapes on its two sides always fit. */
export interface Edge {
  readonly left: Territory;
  readonly right: Territory;
  /** x, y, x, y and so on. */
  readonly points: readonly number[];
}

/** A crossing between neighbours that do not touch. */
export interface Lane {
  readonly from: Territory;
  readonly to: Territory;
  readonly start: Point;
  readonly end: Point;
  /** Whether it runs off one side of the map and comes back on the other. */
  readonly wraps: boolean;
}

/** A map as it is drawn. */
export interface Land extends Size {
  readonly edges: readonly Edge[];
  readonly lanes: readonly Lane[];
  /** How many borders of a very dense map got no lane. */
  readonly undrawn?: number;
  /** Where each territory's armies stand. */
  readonly anchors: readonly Point[];
  /** Where each continent's name goes; null if the sea has no room for it. */
  readonly titles: readonly (Point | null)[];
}

/** How far apart two points are. */
export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The median distance from a point to the nearest other. */
export function usualGap(points: readonly Point[]): number {
  const sorted = points.toSorted((a, b) => a.x - b.x);
  const gaps = sorted
    .map((point, place) => {
      let least = Infinity;
      for (const way of [-1, 1]) {
        for (let other = place + way; Math.abs(sorted[other]?.x - point.x) < least; other += way)
          least = Math.min(least, distance(point, sorted[other]) || Infinity);
      }
      return least;
    })
    .filter(Number.isFinite)
    .toSorted((a, b) => a - b);
  return gaps.at(gaps.length >> 1) ?? SPACING;
}

/** The point that is a fraction of the way from one to another. */
export function between(a: Point, b: Point, fraction: number): Point {
  return { x: a.x + (b.x - a.x) * fraction, y: a.y + (b.y - a.y) * fraction };
}

/** The mean of some points. */
export function middleOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

/** An edge's points. */
export function pointsOf({ points }: Edge): Point[] {
  const pairs: Point[] = [];
  for (let index = 0; index < points.length; index += 2)
    pairs.push({ x: points[index], y: points[index + 1] });
  return pairs;
}
