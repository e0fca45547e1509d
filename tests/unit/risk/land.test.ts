import { describe, expect, it } from 'vitest';
import { nearestToward } from '../../../src/logic/games/risk/land/bearings';
import { growLand } from '../../../src/logic/games/risk/land/grow';
import { legsOf } from '../../../src/logic/games/risk/land/lanes';
import { laidOut } from '../../../src/logic/games/risk/land/layout';
import { packLand, unpackLand } from '../../../src/logic/games/risk/land/packing';
import { distance } from '../../../src/logic/games/risk/land/types';
import { graphOf } from '../../../src/logic/games/risk/map/graph';
import { readMap } from '../../../src/logic/games/risk/map/read-map';
import { drawingFaults } from '../../support/land';
import { builtIn, builtInText, MAP_IDS, RING, RING_TEXT, WORLD } from '../../support/risk';

describe.each(MAP_IDS)('the built-in map %s', (id) => {
  const land = unpackLand(JSON.parse(builtInText(`${id}.land.json`)));

  it('is read with no fault at all', () => {
    expect(readMap(builtInText(`${id}.map`), id)).toMatchObject({ errors: [], warnings: [] });
  });

  it('has touching shapes and lanes that equal its borders', () =>
    expect(drawingFaults(builtIn(id), land)).toEqual([]));

  it('is packed as it was shipped', () =>
    expect(packLand(land)).toEqual(JSON.parse(builtInText(`${id}.land.json`))));

  it('has room for every continent’s title', () => expect(land.titles).not.toContain(null));
});

it('packs steps of every size without loss', () => {
  const steps = Array.from({ length: 2000 }, (_, step) => [step / 10, step ** 2 / 10, 0, 0]).flat();
  const land = { edges: [{ left: -1, right: 1999, points: steps }] };
  expect(unpackLand(packLand(land))).toEqual(land);
});

it('has maps from 12 to 100 territories', () => {
  expect(MAP_IDS.map((id) => builtIn(id).territories.length)).toEqual([
    42, 12, 26, 57, 100, 22, 32, 40, 52, 64,
  ]);
});

describe('the world', () => {
  it('is the classic board', () => {
    const { borders, members } = graphOf(WORLD);
    expect(borders).toHaveLength(83);
    expect(
      WORLD.continents.map(({ name, bonus }, index) => `${name} ${members[index].length} +${bonus}`),
    ).toEqual([
      'North America 9 +5',
      'South America 4 +2',
      'Europe 7 +5',
      'Africa 6 +3',
      'Asia 12 +7',
      'Australia 4 +2',
    ]);
  });

  it('joins Alaska to Kamchatka round the back', () => {
    const { lanes, width } = JSON.parse(builtInText('world.land.json'));
    const wrapping = lanes.filter(({ wraps }) => wraps);
    expect(wrapping.flatMap(({ from, to }) => [from, to]).map((end) => WORLD.territories[end].name)).toEqual([
      'Alaska',
      'Kamchatka',
    ]);
    expect(legsOf(wrapping[0], width)).toMatchObject([
      [{}, { x: 0 }],
      [{ x: width }, {}],
    ]);
  });
});

it.each([
  ['its own points', RING],
  ['the world’s points', WORLD],
  ['no points', readMap(RING_TEXT.replaceAll(/\d+,\d+/g, '0,0'), '').map],
  ['points in a line', readMap(RING_TEXT.replaceAll(/,\d+,(?=[WE])/g, ',5,'), '').map],
  ['a stray point', readMap(RING_TEXT.replace('90,50', '900000,50'), '').map],
])('grows land that shows the borders of a map with %s', (_, map) =>
  expect(drawingFaults(map, growLand(map))).toEqual([]),
);

it('lays a large grid with no points out flat', () => {
  const territories = Array.from({ length: 400 }, (_, self) => ({
    continent: 0,
    neighbours: [self - 20, self + 20, self % 20 > 0 ? self - 1 : -1, self % 20 < 19 ? self + 1 : -1].filter(
      (other) => other >= 0 && other < 400,
    ),
  }));
  const points = laidOut({ continents: [{}], territories });
  // In a folded grid, some territory's nearest is one from a distant part.
  const strays = points.filter((point, self) => {
    const gaps = points.map((other) => distance(point, other) || Infinity);
    const nearest = gaps.indexOf(Math.min(...gaps));
    return Math.abs((nearest % 20) - (self % 20)) > 1 || Math.abs(nearest - self) > 21;
  });
  expect(strays).toEqual([]);
});

it('finds the next territory in a direction, and stays put at the edge', () => {
  expect(
    [
      { x: 1, y: 0 },
      { x: 0, y: 1 },
      { x: 0, y: -1 },
    ].map((way) => nearestToward(RING.territories, 1, way)),
  ).toEqual([2, 0, 1]);
});
