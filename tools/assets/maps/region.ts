import { geoAzimuthalEqualArea, type GeoProjection } from 'd3-geo';
import { touching } from '../../../src/logic/games/risk/land/outlines';
import { Raster } from '../../../src/logic/games/risk/land/raster';
import { trace } from '../../../src/logic/games/risk/land/trace';
import { SEA } from '../../../src/logic/games/risk/land/types';
import type { DrawnMap } from './drawn-map';
import { paintCountries, split } from './natural-earth';
import { liesWithin, type Bounds, type Place, type View } from './view';

/**
 * Some land, by Natural Earth's names for its countries: `Portugal, Spain -8 43 -6 39`. A country that is shared out
 * is followed by longitudes and latitudes, and each part of it goes to the nearest of them.
 */
type Holdings = string;

/** A map of a part of the world. Territories that touch are neighbours. */
export interface Region extends Omit<View, 'projection'> {
  readonly centre: Place;
  /** For a region too wide to be seen as a globe shows it. */
  readonly flattened?: () => GeoProjection;
  /** The Earth's radius on the board. */
  readonly scale: number;
  /** The open sea to the left, top, right and bottom, which holds the continents' titles. */
  readonly margins: readonly [number, number, number, number];
  readonly continents: Readonly<
    Record<string, { readonly bonus: number; readonly territories: Readonly<Record<string, Holdings>> }>
  >;
  /** The borders across water, as `Cuba - Florida`. */
  readonly lanes: readonly string[];
  /** The parts of shared countries that are left off the map. */
  readonly beyond?: Holdings;
  /** Where islands are left off. */
  readonly omitted?: readonly Bounds[];
  /** How far the coasts of some slender territories are pushed out. */
  readonly widened?: Readonly<Record<string, number>>;
}

const CELL = 1.25;
const CANVAS = 2400;
// A lane would end on a speck, and nobody could tell whose it was.
const SMALLEST_ISLAND = 240;

export function drawRegion(region: Region): DrawnMap {
  const { centre, scale, continents, beyond = '', omitted = [], widened = {} } = region;
  const territories = Object.entries(continents).flatMap(([continent, entry]) =>
    Object.entries(entry.territories).map(([name, holdings]) => ({ name, continent, holdings })),
  );
  const numberOf = (name: string): number => {
    const number = territories.findIndex((territory) => territory.name === name);
    if (number < 0) throw new Error(`There is no territory called ${name}.`);
    return number;
  };
  const holders = [
    ...territories.flatMap(({ holdings }, territory) => readHoldings(holdings, territory)),
    ...readHoldings(beyond, SEA),
  ];
  const projection =
    region.flattened?.().rotate([-centre[0], 0]).center([0, centre[1]]) ??
    geoAzimuthalEqualArea().rotate([-centre[0], -centre[1]]).clipAngle(80);
  projection.scale(scale).translate([CANVAS / 2, CANVAS / 2]);

  const canvas = new Raster(CANVAS / CELL, CANVAS / CELL, CELL);
  paintCountries(canvas, { ...region, projection }, (country, coast) => {
    if (omitted.some((bounds) => liesWithin(coast, bounds))) return [];
    return holders
      .filter((holder) => holder.country === country)
      .flatMap(({ territory, places }) =>
        (places.length > 0 ? places : [coast[0]]).map((place) => ({ territory, place })),
      );
  });
  for (const [name, reach] of Object.entries(widened)) widen(canvas, numberOf(name), reach);
  canvas.despeckle(SMALLEST_ISLAND);
  const raster = cropped(canvas, region.margins);

  const pairs = [
    ...Array.from(touching(trace(raster)), (key) => key.split(' ').map(Number)),
    ...region.lanes.map((lane) => lane.split(' - ').map(numberOf)),
  ].map(([a, b]) => [Math.min(a, b), Math.max(a, b)] as const);
  return {
    raster,
    wraps: false,
    continents: Object.entries(continents).map(([name, { bonus }]) => ({ name, bonus })),
    territories,
    borders: [...new Map(pairs.map((pair) => [pair.join(), pair])).values()],
  };
}

function readHoldings(
  holdings: Holdings,
  territory: number,
): { territory: number; country: string; places: Place[] }[] {
  return split(holdings).map((holding) => ({
    territory,
    country: holding.replace(/ -?\d.*/, ''),
    places: Array.from(holding.matchAll(/(-?\d[\d.]*) (-?\d[\d.]*)/g), ([, x, y]): Place => [
      Number(x),
      Number(y),
    ]),
  }));
}

function widen(raster: Raster, territory: number, reach: number): void {
  const wider = new Raster(raster.columns, raster.rows, raster.cell);
  for (const index of raster.shore())
    if (raster.cells[index] === territory) wider.disc(raster.centreOf(index), reach, territory);
  for (const [index, now] of raster.cells.entries())
    if (now === SEA) raster.cells[index] = wider.cells[index];
}

function cropped(canvas: Raster, margins: Region['margins']): Raster {
  const [left, top, right, bottom] = margins.map((margin) => Math.round(margin / CELL));
  const shore = canvas.shore();
  const span = (along: (index: number) => number): number[] =>
    [Math.min, Math.max].map((pick) => shore.map(along).reduce((a, b) => pick(a, b)));
  const [west, east] = span((index) => index % canvas.columns);
  const [north, south] = span((index) => Math.floor(index / canvas.columns));
  const raster = new Raster(left + east - west + 1 + right, top + south - north + 1 + bottom, CELL);
  raster.paint(({ x, y }) => canvas.under({ x: x + (west - left) * CELL, y: y + (north - top) * CELL }));
  return raster;
}
