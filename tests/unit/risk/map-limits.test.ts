import { describe, expect, it } from 'vitest';
import { deleteContinent } from '../../../src/logic/games/risk/editor/continents';
import { draftOf } from '../../../src/logic/games/risk/editor/draft';
import { describeMarkers, diagramOf } from '../../../src/logic/games/risk/editor/diagram';
import { growLand } from '../../../src/logic/games/risk/land/grow';
import { drawable } from '../../../src/logic/games/risk/land/lanes';
import { faultCount } from '../../../src/logic/games/risk/map/faults';
import { allowingSplits, checkMap, readMap } from '../../../src/logic/games/risk/map/read-map';
import { readMapRecord, importFault } from '../../../src/logic/games/risk/map/library-map';
import { writeConquest } from '../../../src/logic/games/risk/map/write-map';
import { english, inEnglish } from '../../support/english';
import { gridText } from '../../support/maps';
import { sure } from '../../support/results';
import { RING, RING_TEXT } from '../../support/risk';

const withBadLines = (count) => RING_TEXT + 'x\n'.repeat(count);
const domination = (name, borders) =>
  `[continents]\nX 1\n[countries]\n1 A 1\n2 ${name} 1\n[borders]\n2 1\n1 2 ${borders}`;

describe('a great many faults', () => {
  it('are listed up to 100 of a kind, and the rest counted', () => {
    const { errors } = readMap(`${withBadLines(5000)}G,1,1,Nowhere,A`, '');
    expect(errors.filter(({ code }) => code === 'bad-territory-line')).toHaveLength(101);
    expect(inEnglish(errors.slice(-3))).toMatchObject([
      { code: 'unknown-continent' },
      { code: 'one-way-trap' },
      { more: 4900, message: '4,900 more of the kind “bad-territory-line” are not listed.' },
    ]);
    expect(faultCount(errors)).toBe(5002);
  });

  it('are all listed if they just fit', () =>
    expect(readMap(withBadLines(100), '').errors.map(({ line }) => line > 0)).toEqual(Array(100).fill(true)));

  it('leave a map valid if they are warnings', () => {
    const { map, warnings } = readMap(RING_TEXT.replace('B,F,D', `B,F,D${',B'.repeat(5000)}`), 'Ring');
    expect([map, warnings.length, faultCount(warnings)]).toEqual([RING, 102, 5001]);
  });

  it('can be played anyway if they are split continents', () => {
    const continents = Array.from({ length: 150 }, (_, place) => `C${place}=1`).join('\n');
    const text = gridText(300, (a, b) => Math.abs(a - b) === 1)
      .replace('X=1', continents)
      .replaceAll(/^(T(\d+),\d+,\d+),X/gm, (_, start, place) => `${start},C${place % 150}`);
    const { map, warnings } = allowingSplits(readMap(text, ''));
    expect([map.territories.length, faultCount(warnings)]).toEqual([300, 150]);
  });

  it('are all marked in the editor', () => {
    const { document } = readMap(
      gridText(300, (a, b) => Math.abs(a - b) === 1),
      '',
    ).read;
    const draft = deleteContinent(draftOf('id', '', document), 0);
    const { markers } = diagramOf(draft, checkMap(draft.document, '').errors);
    expect(markers.filter(({ isFaulty }) => isFaulty)).toHaveLength(300);
  });

  it('on one line of a Domination file are one fault, and the line is kept once', () => {
    const { read, errors } = readMap(domination('B', '3 4 5 6 7 8 9'), '');
    expect(read.document.unread).toHaveLength(1);
    expect(inEnglish(errors)).toMatchObject([
      { message: 'No country has the number “3”, “4”, “5”, “6”, “7” and 2 more, which “A” borders.' },
    ]);
  });
});

describe('more than 10,000 unreadable lines', () => {
  it('keep a file out of the library', () =>
    expect([10_000, 10_001].map((count) => inEnglish(importFault(readMap(withBadLines(count), ''))))).toEqual(
      [
        null,
        '10,001 of its lines cannot be read, and the editor holds at most 10,000. Line 12: “x” should be name, x, y, continent and then neighbours.',
      ],
    ));

  it('still open whole from a map that is there already', () => {
    const { document } = readMapRecord({ name: '', text: withBadLines(50_000), pictures: {} }).read;
    expect(sure(writeConquest(document)).match(/^x$/gm)).toHaveLength(50_000);
  });
});

it('refuses to write a map whose numbered borders spell out to more than the limit', () => {
  const { document } = readMap(domination('B'.repeat(100_000), '2 '.repeat(100_000)), '').read;
  expect(english(writeConquest(document).reason)).toBe('The file would be larger than the limit of 2 MB.');
});

describe('130 territories that all border each other', () => {
  const { map, read, counts } = readMap(
    gridText(130, () => true),
    '',
  );

  it('are valid, and get a bounded number of lanes', () => {
    const { lanes, undrawn } = growLand(map);
    expect(counts.borders).toBe(8385);
    expect(lanes.length).toBeGreaterThan(500);
    expect(lanes.length).toBeLessThanOrEqual(1520);
    expect(lanes.length + undrawn).toBeGreaterThan(8000);
  });

  it('keep every border in the editor, which draws and names only some', () => {
    const draft = draftOf('id', '', read.document);
    const diagram = diagramOf(draft, []);
    expect([diagram.borders.length, diagram.drawn.length <= 1520]).toEqual([8385, true]);
    expect(english(describeMarkers(draft, diagram)[0].about)).toMatch(
      /^Leads to T1, T2, .*, T20 and 109 more\.$/,
    );
  });
});

it('leaves out the longest borders first', () => {
  const points = [0, 1, 1400, 1500].map((x) => ({ x, y: 0 }));
  const borders = [3, 1, 2].map((to) => ({ from: 0, to }));
  expect(drawable(borders, points, 1).map(({ to }) => to)).toEqual([1, 2]);
});
