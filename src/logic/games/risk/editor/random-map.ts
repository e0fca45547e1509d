import { Delaunay } from 'd3-delaunay';
import { Random } from '../../../match/random';
import { meander } from '../land/meander';
import { drifted } from '../land/sites';
import { distance, SPACING, type Point } from '../land/types';
import { EMPTY_DOCUMENT, type MapDocument } from '../map/types';

/** How many territories a random map may have. */
export const RANDOM_SIZES = { min: 6, max: 255 } as const;

type Pair = readonly [number, number];

// These are invented syllables, and the same in every language.
const STARTS =
  'Al Bar Bel Cal Cor Dra Dun El Fal Gal Har Ist Kar Kel Lor Mar Mor Nor Or Pel Ran Sar Sel Tal Tor Ul Val Ver Wyn Zan'.split(
    ' ',
  );
const MIDDLES = ['', '', '', 'a', 'e', 'i', 'o', 'en', 'an'];
const ENDS = {
  territory: 'by dale fell ford gard haven holm mark mere moor stead vik wick wold'.split(' '),
  continent: 'dia land nia ria sia thia'.split(' '),
};
const ASPECT = 1.6;
const DRIFT = 0.42;
const LONGEST_BORDER = 1.5 * SPACING;

/** A valid map of so many territories, the same for the same seed. */
export function randomMap(size: number, seed: number): MapDocument {
  const random = Random.fromSeed(seed);
  const packed = scatter(size, seed);
  const pairs = nearPairs(packed);
  const homes = share(packed, pairs, Math.max(Math.round(Math.sqrt(size) * 0.95), 2), random);
  const members = [...new Set(homes)]
    .toSorted((a, b) => a - b)
    .map((home) => [...homes.keys()].filter((some) => homes[some] === home));
  const points = onPaper(drifted(packed, members, DRIFT));
  const borders = bordersOf(points, pairs, homes);

  const taken = new Set<string>();
  const inventName = (ends: readonly string[]): string => {
    const name = [STARTS, MIDDLES, ends].map((parts) => random.pick(parts)).join('');
    return taken.has(name) ? inventName(ends) : (taken.add(name), name);
  };
  const names = points.map(() => inventName(ENDS.territory));
  const continents = members.map((inside, home) => {
    const gates = new Set(
      borders
        .filter(([a, b]) => homes[a] !== homes[b])
        .flat()
        .filter((end) => homes[end] === home),
    );
    return {
      name: inventName(ENDS.continent),
      bonus: Math.max(Math.round((inside.length + 1.5 * gates.size) / 3), 1),
    };
  });
  const territories = members.flat().map((self) => ({
    name: names[self],
    ...points[self],
    continent: continents[homes[self]].name,
    neighbours: borders.flatMap(([a, b]) => (a === self ? names[b] : b === self ? names[a] : [])),
  }));
  return { ...EMPTY_DOCUMENT, continents, territories };
}

/** The middle of a honeycomb, bent so that neither its rows nor its outline show. */
function scatter(size: number, seed: number): Point[] {
  const jiggle = meander(seed, SPACING / 6, 2);
  const bend = meander(seed + 1, SPACING, 1);
  const side = 2 * Math.ceil(Math.sqrt(size)) + 3;
  const remoteness = ({ x, y }: Point): number => Math.hypot(x / ASPECT, y);
  return Array.from({ length: side * side }, (_, index) => {
    const row = Math.floor(index / side);
    return jiggle({
      x: ((index % side) + (row % 2) / 2 - side / 2) * SPACING,
      y: (row - side / 2) * 0.87 * SPACING,
    });
  })
    .toSorted((a, b) => remoteness(bend(a)) - remoteness(bend(b)))
    .slice(0, size);
}

function nearPairs(points: readonly Point[]): Pair[] {
  const mesh = Delaunay.from(points.map(({ x, y }) => [x, y] as [number, number]));
  return points
    .flatMap((_, a) => [...mesh.neighbors(a)].filter((b) => a < b).map((b): Pair => [a, b]))
    .toSorted((one, other) => lengthOf(points, one) - lengthOf(points, other));
}

/** Continents start far apart and take turns to claim the nearest land beside them, so each is in one piece. */
function share(points: readonly Point[], pairs: readonly Pair[], count: number, random: Random): number[] {
  const capitals = [random.below(points.length)];
  while (capitals.length < count) {
    const gaps = points.map((point) =>
      Math.min(...capitals.map((capital) => distance(point, points[capital]))),
    );
    capitals.push(gaps.indexOf(Math.max(...gaps)));
  }
  const homes = points.map((_, place) => capitals.indexOf(place));
  for (let turn = 0; homes.includes(-1); turn++) {
    const home = turn < 2 * count ? turn % count : random.below(count);
    const [nearest] = pairs
      .flatMap(([a, b]) =>
        homes[a] === home && homes[b] < 0 ? b : homes[b] === home && homes[a] < 0 ? a : [],
      )
      .toSorted((a, b) => lengthOf(points, [a, capitals[home]]) - lengthOf(points, [b, capitals[home]]));
    if (nearest !== undefined) homes[nearest] = home;
  }
  return homes;
}

function onPaper(moved: readonly Point[]): Point[] {
  const [left, top] = (['x', 'y'] as const).map(
    (axis) => Math.min(...moved.map((point) => point[axis])) - SPACING,
  );
  return moved.map(({ x, y }) => ({ x: Math.round(x - left), y: Math.round(y - top) }));
}

/** Every short border, the shortest crossing between each two continents, and whatever else it takes to join up. */
function bordersOf(points: readonly Point[], pairs: readonly Pair[], homes: readonly number[]): Pair[] {
  const isInland = ([a, b]: Pair): number => Number(homes[a] === homes[b]);
  let pieces = [...points.keys()];
  const crossed = new Set<string>();
  return pairs
    .toSorted(
      (one, other) => isInland(other) - isInland(one) || lengthOf(points, one) - lengthOf(points, other),
    )
    .filter((pair) => {
      const [a, b] = pair.map((end) => pieces[end]);
      const crossing = pair
        .map((end) => homes[end])
        .toSorted((one, other) => one - other)
        .join();
      const longest = isInland(pair) ? LONGEST_BORDER : crossed.has(crossing) ? 0 : 2 * LONGEST_BORDER;
      crossed.add(crossing);
      pieces = pieces.map((piece) => (piece === a ? b : piece));
      return a !== b || lengthOf(points, pair) < longest;
    });
}

function lengthOf(points: readonly Point[], [a, b]: Pair): number {
  return distance(points[a], points[b]);
}
