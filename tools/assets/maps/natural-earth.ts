import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { geoStream, type GeoProjection } from 'd3-geo';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import { meander } from '../../../src/logic/games/risk/land/meander';
import type { Raster } from '../../../src/logic/games/risk/land/raster';
import { distance, type Point } from '../../../src/logic/games/risk/land/types';
import { placer, project, type Place, type View } from './view';

type Atlas = Topology<{ countries: GeometryCollection<{ name: string }> }>;

/** A territory's claim to the part of a country that is nearest to a place. */
export interface Claim {
  readonly territory: number;
  readonly place: Place;
}

/** Fills a raster with Natural Earth's countries, sharing out each landmass among those that claim it. */
export function paintCountries(
  raster: Raster,
  view: View,
  claimsTo: (country: string, coast: readonly Place[]) => readonly Claim[],
): void {
  const wander = meander(3, 5, 4);
  for (const { country, polygon } of landmasses()) {
    const move = placer(view, polygon[0]);
    const claims = claimsTo(country, polygon[0]).map(({ territory, place }) => ({
      territory,
      at: move(project(view.projection, place)),
    }));
    if (claims.length === 0) continue;
    const rings = projected(view.projection, polygon).map((ring) => ring.map(move));
    for (const index of cellsIn(raster, rings)) {
      const point = claims.length > 1 ? wander(raster.centreOf(index)) : claims[0].at;
      raster.cells[index] = claims.reduce((a, b) =>
        distance(a.at, point) <= distance(b.at, point) ? a : b,
      ).territory;
    }
  }
}

/** The entries of a list that is written with commas. */
export function split(list = ''): string[] {
  return list.split(', ').filter(Boolean);
}

function landmasses(): { country: string; polygon: Place[][] }[] {
  const text = readFileSync(createRequire(import.meta.url).resolve('world-atlas/countries-50m.json'), 'utf8');
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the package's own data
  const atlas = JSON.parse(text) as Atlas;
  return feature(atlas, atlas.objects.countries).features.flatMap(({ properties, geometry }) => {
    const polygons =
      geometry.type === 'MultiPolygon'
        ? geometry.coordinates
        : geometry.type === 'Polygon'
          ? [geometry.coordinates]
          : [];
    return polygons.map((rings) => ({
      country: properties.name,
      polygon: rings.map((ring) => ring.map(([x, y]): Place => [x, y])),
    }));
  });
}

function projected(projection: GeoProjection, polygon: readonly Place[][]): Point[][] {
  const rings: Point[][] = [];
  const nothing = (): void => undefined;
  const collector = {
    point: (x: number, y: number) => void rings[rings.length - 1].push({ x, y }),
    lineStart: () => void rings.push([]),
    lineEnd: nothing,
    polygonStart: nothing,
    polygonEnd: nothing,
  };
  geoStream(
    { type: 'Polygon', coordinates: polygon.map((ring) => ring.map((place) => [...place])) },
    projection.stream(collector),
  );
  return rings;
}

/** The cells whose centres lie inside some rings, found a row at a time. */
function* cellsIn({ columns, rows, cell }: Raster, rings: readonly Point[][]): Iterable<number> {
  const crossings = Array.from({ length: rows }, (): number[] => []);
  const firstFrom = (length: number, limit: number): number =>
    Math.min(Math.max(Math.ceil(length / cell - 0.5), 0), limit);
  for (const ring of rings) {
    for (const [index, a] of ring.entries()) {
      const b = ring[(index + 1) % ring.length];
      for (let row = firstFrom(Math.min(a.y, b.y), rows); row < firstFrom(Math.max(a.y, b.y), rows); row++) {
        crossings[row].push(a.x + (((row + 0.5) * cell - a.y) * (b.x - a.x)) / (b.y - a.y));
      }
    }
  }
  for (const [row, unsorted] of crossings.entries()) {
    const ends = unsorted.map((x) => firstFrom(x, columns)).toSorted((a, b) => a - b);
    for (let pair = 0; pair < ends.length; pair += 2) {
      for (let column = ends[pair]; column < ends[pair + 1]; column++) yield row * columns + column;
    }
  }
}
