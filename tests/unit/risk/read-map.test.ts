import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readMap, readMapFile } from '../../../src/logic/games/risk/map/read-map';
import { english, inEnglish } from '../../support/english';
import { RING, RING_TEXT } from '../../support/risk';

const edited = (...pairs) => pairs.reduce((text, [from, to]) => text.replace(from, to), RING_TEXT);
const codes = (faults) => [...new Set(faults.map(({ code }) => code))];

it('reads a map, keeping a one-way border one-way', () => {
  const { map, counts, warnings } = readMap(RING_TEXT, 'Ring');
  expect(counts).toEqual({ territories: 6, continents: 2, borders: 7, oneWayBorders: 1 });
  expect(map.territories[0]).toEqual({ name: 'A', x: 10, y: 50, continent: 0, neighbours: [1, 5, 3] });
  expect(inEnglish(warnings)).toMatchObject([
    { code: 'one-way-border', line: 6, message: '“A” borders “D”, but not the other way round.' },
  ]);
});

describe('a file as people save it', () => {
  it.each([
    ['CRLF and a byte-order mark', Buffer.from(`\uFEFF${RING_TEXT.replaceAll('\n', '\r\n')}`)],
    ['CR alone', Buffer.from(RING_TEXT.replaceAll('\n', '\r'))],
    ['UTF-16', Buffer.from(`\uFEFF${RING_TEXT}`, 'utf16le')],
    [
      'stray spaces and commas',
      Buffer.from(RING_TEXT.replaceAll(',', ' , ').replaceAll('=', ' = ').replaceAll('\n', ',,\n,,\n')),
    ],
    [
      'a preface, comments and Ctrl+Z',
      Buffer.from(`My map\n${RING_TEXT.replace('[Territories]', '; land\n[TERRITORIES]')}\x1A`),
    ],
    ['names in another case', Buffer.from(edited(['West,B,F', 'WEST,b,f']))],
  ])('reads the same with %s', (_, bytes) => expect(readMapFile(bytes, 'Ring').map).toEqual(RING));

  it('matches an accent however it is composed or encoded', () => {
    const text = RING_TEXT.replace('West=', 'Côte=').replaceAll('West', 'Côte');
    expect(readMapFile(Buffer.from(text, 'latin1'), '').map.continents[0].name).toBe('Côte');
    expect(codes(readMap(text.replace('50,Côte', '50,Co\u0302te'), '').warnings)).toEqual(['one-way-border']);
  });

  it('may be in the Domination format', () => {
    const text = `[continents]\nWest 2 red\nEast 3 blue\n[countries]\n1 A 1 10 50\n2 B 1 30 10\n3 C 2 70 10\n4 D 2 90 50
      5 E 2 70 90\n6 F 2 30 90\n[borders]\n1 2 6 4\n2 1 3\n3 2 4\n4 3 5\n5 4 6\n6 5 1`;
    expect(readMap(text, 'Ring').map).toEqual(RING);
    expect(codes(readMap(`${text} 9`, '').errors)).toEqual(['unknown-neighbour']);
  });
});

describe('an invalid map', () => {
  it.each([
    ['empty-file', ' \n'],
    ['not-a-map', '<html>[1]</html>'],
    ['missing-section', edited(['[Continents]', ''])],
    ['bad-continent-line', edited(['West=2', 'West=two'])],
    ['bad-territory-line', edited(['B,30,10', 'B,30'])],
    ['no-continents', edited(['West=2\nEast=3', ''])],
    ['no-territories', RING_TEXT.split('A,')[0]],
    ['duplicate-continent', edited(['West=2', 'West=2\nwest=4'])],
    ['duplicate-territory', `${RING_TEXT}a,1,1,West,B`],
    ['unknown-continent', edited(['50,West', '50,North'])],
    ['unknown-neighbour', edited(['B,F,D', 'B,F,Z'])],
    ['too-few-territories', '[Continents]\nX=1\n[Territories]\nA,1,1,X'],
    ['map-not-connected', `${edited(['East=3', 'East=3\nIsle=1'])}G,1,1,Isle`],
    ['one-way-trap', `${RING_TEXT}G,1,1,West,A`],
    ['empty-continent', edited(['East=3', 'East=3\nSouth=1'])],
    ['continent-not-connected', edited(['90,East,D,F', '90,West,D,F'])],
    ['too-large', RING_TEXT + Array.from({ length: 2000 }, (_, n) => `T${n},1,1,West,A`).join('\n')],
  ])('is refused as %s', (code, text) => {
    const { map, errors } = readMap(text, '');
    expect([map, codes(errors)]).toEqual([null, expect.arrayContaining([code])]);
  });

  it('gets all its faults at once, with lines and names', () => {
    expect(
      inEnglish(readMap(edited(['B,F,D', 'B,F,Z'], ['East=3', 'East=3\nSouth=1']), '').errors),
    ).toMatchObject([
      { code: 'empty-continent', line: 5, message: 'The continent “South” has no territories.' },
      { code: 'unknown-neighbour', line: 7, message: '“A” borders “Z”, which the map does not have.' },
    ]);
  });

  it.each([
    [`${RING_TEXT}G,1,1,West,A`, 'entering “G”'],
    [`${edited(['B,F,D', 'B,F,D,G'])}G,1,1,West`, 'leaving “G”'],
    [edited(['[Territories]', '[Territories]\nG,1,1,West,A']), 'entering “G”'],
    [edited(['[Territories]', '[Territories]\nG,1,1,West'], ['B,F,D', 'B,F,D,G']), 'leaving “G”'],
  ])('%#: blames the trap, not the rest of the map', (text, blame) => {
    expect(readMap(text, '').errors.map(({ message }) => english(message))).toEqual([
      `One-way borders stop armies from ${blame}.`,
    ]);
  });
});

it.each([
  ['self-loop', edited(['B,F,D', 'B,F,A'])],
  ['repeated-neighbour', edited(['B,F,D', 'B,F,B'])],
  ['neighbour-case-mismatch', edited(['B,F,D', 'b,F'])],
  ['continent-case-mismatch', edited(['50,West', '50,west'])],
  ['shared-coordinates', edited(['30,10', '10,50'])],
  ['all-zero-coordinates', RING_TEXT.replaceAll(/\d+,\d+/g, '0,0')],
  ['no-map-section', edited(['[Map]', ''])],
  ['unknown-section', `${RING_TEXT}[Notes]\nhello`],
  ['repeated-section', edited(['East=3', '[Continents]\nEast=3'])],
])('plays on with a warning of %s', (code, text) => {
  const { errors, warnings } = readMap(text, '');
  expect([errors, codes(warnings)]).toEqual([[], expect.arrayContaining([code])]);
});

it('gives a map or errors, whatever is spliced into the text', () => {
  const place = fc.nat(RING_TEXT.length);
  const splice = (at, length, text) => {
    const { map, errors } = readMap(RING_TEXT.slice(0, at) + text + RING_TEXT.slice(at + length), '');
    expect(map === null).toBe(errors.length > 0);
  };
  fc.assert(
    fc.property(place, fc.nat(30), fc.string({ unit: fc.constantFrom(...'[]=,;\n AB1-'.split('')) }), splice),
    { seed: 1, numRuns: 3000 },
  );
});
