import type { PictureRole } from '../map/types';
import { AIM, whiteLand } from './flood';
import type { Pixels } from './pixels';
import { Raster } from './raster';
import { greyLand } from './region-picture';
import { SEA, type Point } from './types';

/** Where a map's pictures have land, as plain data that a worker can send. */
export type Ground = Pick<Raster, 'columns' | 'rows' | 'cell' | 'cells'>;

/** The land in a map's pictures; null if it has no picture. */
export function groundOf({ regions, backdrop }: Partial<Record<PictureRole, Pixels>>): Ground | null {
  return (regions && greyLand(regions)) ?? (backdrop && whiteLand(backdrop)) ?? null;
}

/** The points that lie in the sea. If half of them do, the picture is only for tracing, and has no sea. */
export function atSea<Place extends Point>(ground: Ground, points: readonly Place[]): Place[] {
  const land = new Raster(ground.columns, ground.rows, ground.cell, ground.cells);
  const afloat = points.filter(
    (point) => land.find(point, AIM, (index) => land.cells[index] !== SEA) === null,
  );
  return afloat.length < points.length / 2 ? afloat : [];
}
