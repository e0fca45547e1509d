import { Raster } from '../../../src/logic/games/risk/land/raster';
import type { DrawnMap } from './drawn-map';
import { paintCountries, split } from './natural-earth';
import { WORLD_SIZE, WORLD_VIEW } from './world-projection';
import { WORLD } from './world-territories';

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
  paintCountries(raster, WORLD_VIEW, (country, coast) => {
    if (coast.every(([, latitude]) => latitude > ARCTIC)) return [];
    return TERRITORIES.flatMap(({ countries, parts }, territory) => {
      const places = split(countries).includes(country) ? [coast[0]] : (parts?.[country] ?? []);
      return places.map((place) => ({ territory, place }));
    });
  });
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
