import { Random } from '../../../src/logic/match/random';
import { nearestOf } from '../../../src/logic/games/risk/land/nearest';
import { meander } from '../../../src/logic/games/risk/land/meander';
import { touching } from '../../../src/logic/games/risk/land/outlines';
import { Raster } from '../../../src/logic/games/risk/land/raster';
import { trace } from '../../../src/logic/games/risk/land/trace';
import { distance, middleOf, SEA, type Point } from '../../../src/logic/games/risk/land/types';
import type { DrawnMap } from './drawn-map';
import type { Sketch } from './sketches';

const CELL = 1;
const SAMPLE_EVERY = 37;
const RELAXATIONS = 40;

/** Roughens a sketch's coasts, and shares each continent evenly among its territories. */
export function invented({ seed, grain, picture, continents, crossings }: Sketch): DrawnMap {
  const rows = picture.trim().split(/\s+/);
  const letters = Object.keys(continents);
  const raster = new Raster((rows[0].length * grain) / CELL, (rows.length * grain) / CELL, CELL);
  const roughen = meander(seed, grain / 2.6, 5);
  raster.paint((point) => letters.indexOf(letterAt(rows, roughen(point), grain)));

  const random = Random.fromSeed(seed);
  const shores = letters.map((): Point[] => []);
  for (let index = 0; index < raster.cells.length; index += SAMPLE_EVERY)
    shores[raster.cells[index]]?.push(raster.centreOf(index));
  const entries = Object.values(continents).map(([name, bonus, list]) => ({
    name,
    bonus,
    names: list.split(', '),
  }));
  const finders = entries.map(({ names }, continent) =>
    nearestOf(spread(shores[continent], names.length, random)),
  );
  const territories = entries.flatMap(({ name: continent, names }) =>
    names.map((name) => ({ name, continent })),
  );
  const firsts = entries.map(({ name }) => territories.findIndex(({ continent }) => continent === name));
  const wander = meander(seed + 1, 9, 4);
  raster.paint((point, continent) =>
    continent === SEA ? SEA : firsts[continent] + finders[continent](wander(point)),
  );
  raster.despeckle(150);

  const overLand = Array.from(touching(trace(raster)), (key) => key.split(' ').map(Number));
  const overSea = crossings.split(' ').map(([a, b]) => {
    const [near, far] = [a, b].map((letter) =>
      shores[letters.indexOf(letter)].filter((point) => raster.under(point) !== SEA),
    );
    return closestPair(near, far).map((point) => raster.under(point));
  });
  const borders = [...overLand, ...overSea].map(([a, b]) => [a, b] as const);
  return { raster, wraps: false, continents: entries, territories, borders };
}

/** Each of the four characters around a point votes by nearness, which rounds the picture's corners. */
function letterAt(rows: readonly string[], { x, y }: Point, grain: number): string {
  const [across, down] = [x / grain - 0.5, y / grain - 0.5];
  const votes = new Map<string, number>();
  for (const row of [Math.floor(down), Math.floor(down) + 1]) {
    for (const column of [Math.floor(across), Math.floor(across) + 1]) {
      const letter = rows[row]?.[column] ?? '.';
      votes.set(
        letter,
        (votes.get(letter) ?? 0) + (1 - Math.abs(row - down)) * (1 - Math.abs(column - across)),
      );
    }
  }
  const isSea = (votes.get('.') ?? 0) > 0.5;
  votes.delete('.');
  return isSea ? '.' : [...votes].reduce((a, b) => (a[1] >= b[1] ? a : b))[0];
}

/** Lloyd's relaxation: each site moves to the middle of the land that is nearest to it. */
function spread(land: readonly Point[], count: number, random: Random): Point[] {
  let sites = random.shuffled(land).slice(0, count);
  for (let pass = 0; pass < RELAXATIONS; pass++) {
    const nearest = nearestOf(sites);
    const shares = sites.map((): Point[] => []);
    for (const point of land) shares[nearest(point)].push(point);
    sites = shares.map(middleOf);
  }
  return sites.toSorted((a, b) => a.y - b.y);
}

function closestPair(near: readonly Point[], far: readonly Point[]): Point[] {
  const nearest = nearestOf(far);
  return near
    .map((point) => [point, far[nearest(point)]])
    .reduce((a, b) => (distance(a[0], a[1]) <= distance(b[0], b[1]) ? a : b));
}
