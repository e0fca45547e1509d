import { describe, expect, it } from 'vitest';
import { drawLand } from '../../../src/logic/games/risk/land/draw';
import { flood } from '../../../src/logic/games/risk/land/flood';
import { atSea, groundOf } from '../../../src/logic/games/risk/land/ground';
import { growLand } from '../../../src/logic/games/risk/land/grow';
import { encloses, outlinesOf, touching } from '../../../src/logic/games/risk/land/outlines';
import { readRegionPicture } from '../../../src/logic/games/risk/land/region-picture';
import { thumbnailOf } from '../../../src/logic/games/risk/land/thumbnail';
import { readMap } from '../../../src/logic/games/risk/map/read-map';
import { drawingFaults } from '../../support/land';
import { pixelsFrom } from '../../support/pictures';

const CONQUEST = { '~': [0, 60, 255], '#': 0, w: 255, g: 232 };
const at = (...points) => points.map(([x, y]) => ({ x, y }));
const drawn = ({ cells, columns }) =>
  Array.from(cells, (cell) => 'ABC'[cell] ?? '.')
    .join('')
    .match(new RegExp(`.{${columns}}`, 'g'));

describe('a Conquest picture', () => {
  it('is flooded from each point, over near-white, up to the lines', () => {
    const pixels = pixelsFrom('~~~~~~~~ ~wwg#ww~ ~wg#www~ ~~~~~~~~', CONQUEST);
    expect(drawn(flood(pixels, at([1, 1], [4, 1])))).toEqual([
      '........',
      '.AAA.BB.',
      '.AA.BBB.',
      '........',
    ]);
  });

  it('shares a region whose line has a gap', () => {
    const pixels = pixelsFrom('~~~~~~~~~ ~ww#ww#w~ ~wwwww#w~ ~~~~~~~~~', CONQUEST);
    expect(drawn(flood(pixels, at([1, 1], [5, 1], [7, 1])))[1]).toBe('.AA.BB.C.');
  });

  it('gives an island to the territory that it lies off, and leaves white paper as sea', () => {
    const rows = ['~~~~~~~~~~~~~~~~', '~ww~w~~~~w~~~~w~', '~ww~~~~~~~~~~~w~', '~~~~~~~~~~~~~~~~'];
    const framed = ['w'.repeat(18), ...rows.map((row) => `w${row}w`), 'w'.repeat(18)].join(' ');
    expect(drawn(flood(pixelsFrom(framed, CONQUEST), at([2, 2], [15, 2])))[2]).toBe('..AA.A.........B..');
  });

  it.each(['~~~~ ~~~~', 'wwww wwww'])('is not taken for one if it has no regions: %s', (picture) =>
    expect(flood(pixelsFrom(picture, CONQUEST), at([0, 0], [3, 1]))).toBeNull(),
  );
});

describe('a Domination region picture', () => {
  const pixels = pixelsFrom('1.2.33 1.2.3.', { '.': 255, 1: 1, 2: 2, 3: 3 });

  it('numbers its countries in grey, wherever their points are', () =>
    expect(drawn(readRegionPicture(pixels, at([0, 0], [0, 0], [0, 0])))).toEqual(['A.B.CC', 'A.B.C.']));

  it('still fits after a territory has been deleted', () =>
    expect(drawn(readRegionPicture(pixels, at([2, 0], [4, 0])))).toEqual(['..A.BB', '..A.B.']));
});

describe('land from a picture', () => {
  const { map } = readMap(
    '[Continents]\nX=1\n[Territories]\nA,60,60,X,B,C\nB,140,60,X,A,D\nC,220,60,X,A\nD,900,900,X,B',
    '',
  );
  const backdrop = pixelsFrom('~~~~~~~ ~wwwww~ ~~~~~~~', CONQUEST, 40);
  for (let row = 40; row < 80; row++)
    for (const column of [100, 180])
      backdrop.data.fill(0, 4 * (row * 280 + column), 4 * (row * 280 + column) + 3);
  const land = drawLand(map, { backdrop });

  it('joins neighbours across a line, parts the others, and finds room for a territory that it lacks', () => {
    expect([...touching(land.edges)]).toEqual(['0 1']);
    expect(drawingFaults(map, land)).toEqual([]);
  });

  it('is invented if the picture shows no shapes', () => {
    expect(land).not.toEqual(growLand(map));
    expect(drawLand(map, { backdrop: pixelsFrom('~', CONQUEST, 300) })).toEqual(growLand(map));
  });

  it('makes a thumbnail with a ring for each territory', () =>
    expect(thumbnailOf(map, land).paths.map((path) => path.split('M').length - 1)).toEqual([4, 0]));
});

describe('a territory that is placed in the sea', () => {
  const backdrop = pixelsFrom('~~~~~~~~~ ~w~w~w~w~ ~~~~~~~~~ ~~~~~~~~~ ~~~~~~~~~', CONQUEST, 40);
  const mapWith = (point) =>
    readMap(
      `[Continents]\nX=1\n[Territories]\nA,60,60,X,B,E\nB,140,60,X,A,C\nC,220,60,X,B,D\nD,300,60,X,C\nE,${point},X,A`,
      '',
    ).map;

  it.each([
    ['on the picture', 140, 150],
    ['off its edge', 400, 60],
  ])('%s gets an island of its own, wider than its badge', (_, x, y) => {
    const map = mapWith(`${x},${y}`);
    const land = drawLand(map, { backdrop });
    const middle = land.anchors[4];
    const around = at([25, 0], [-25, 0], [0, 25], [0, -25]).map((step) => ({
      x: middle.x + step.x,
      y: middle.y + step.y,
    }));
    expect(around.map((point) => encloses(outlinesOf(land)[4], point))).toEqual([true, true, true, true]);
    expect([[...touching(land.edges)], drawingFaults(map, land)]).toEqual([[], []]);
  });

  it('is found by the editor, unless the picture is only for tracing', () => {
    const { territories } = mapWith('140,150');
    const found = (pictures) => atSea(groundOf(pictures), territories).map(({ name }) => name);
    expect(found({ backdrop })).toEqual(['E']);
    expect(
      found({
        regions: pixelsFrom('......... .1.2.3.4. .........', { '.': 255, 1: 1, 2: 2, 3: 3, 4: 4 }, 40),
      }),
    ).toEqual(['E']);
    expect(found({ backdrop: pixelsFrom('~', CONQUEST, 400) })).toEqual([]);
  });
});
