import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { geoStream } from 'd3-geo';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import { meander } from '../../../src/logic/games/risk/land/meander';
import { Raster } from '../../../src/logic/games/risk/land/raster';
import { distance, type Point } from '../../../src/logic/games/risk/land/types';
import type { DrawnMap } from './drawn-map';
import { placer, project, projection, WORLD_SIZE } from './world-projection';
import { WORLD, type Place } from './world-territories';

type Atlas = Topology<{ countries: GeometryCollection<{ name: string }> }>;

const CELL = 0.75;
const SMALLEST_ISLAND = 42;
// Specks of the high Arctic would only clutter the top of the board.
const ARCTIC = 75.9;

const TERRITORIES = Object.entries(WORLD).flatMap(([continent, { territories }]) =>
  Object.entries(territories).map(([name, entry]) => Object.assign({ name, continent }, entry)),
);

/** The classic board, with coasts and most borders from Natural Earth. */
export function world(): DrawnMap {
  const raster = new Raster(WORLD_SIZE.width / CELL, WORLD_SIZE.height / CELL, CELL);
  const wander = meander(3, 5, 4);
  for (const { country, polygon } of landmasses()) {
    const place = placer(polygon[0]);
    const claims = TERRITORIES.flatMap(({ countries, parts }, territory) => {
      const places = split(countries).includes(country) ? [polygon[0][0]] : (parts?.[country] ?? []);
      return places.map((claim) => ({ territory, at: place(project(claim)) }));
    });
    if (claims.length === 0 || polygon[0].every(([, latitude]) => latitude > ARCTIC)) continue;
    for (const index of cellsIn(
      raster,
      projected(polygon).map((ring) => ring.map(place)),
    )) {
      const point = claims.length > 1 ? wander(raster.centreOf(index)) : claims[0].at;
      raster.cells[index] = claims.reduce((a, b) =>
        distance(a.at, point) <= distance(b.at, point) ? a : b,
      ).territory;
    }
  }
  raster.despeckle(SMALLEST_ISLAND);

  const numberOf = (name: string): number => TERRITORIES.findIndex((territory) => territory.name === name);
  return {
    raster,
    wraps: true,
    continents: Object.entries(WORLD).map(([name, { bonus }]) => ({ name, bonus })),
    territories: TERRITORIES,
    borders: TERRITORIES.flatMap(({ borders }, from) =>
      split(borders).map((name) => [from, numberOf(name)] as const),
    ),
  };
}

function split(list = ''): string[] {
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

function projected(polygon: readonly Place[][]): Point[][] {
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
