import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { matchPictures } from '../../../src/logic/games/risk/map/pictures';
import { mapRecordSchema } from '../../../src/logic/games/risk/map/record';
import { readMap } from '../../../src/logic/games/risk/map/read-map';
import { readMapRecord } from '../../../src/logic/games/risk/map/library-map';
import { fieldFault, writeConquest, writeMapFile } from '../../../src/logic/games/risk/map/write-map';
import { parse } from '../../../src/logic/schema';
import { english } from '../../support/english';
import { rewritten, unnumbered } from '../../support/maps';
import { sure } from '../../support/results';
import { RING, RING_TEXT } from '../../support/risk';

const documentOf = (text) => readMap(text, '').read.document;
const withWest = (name) => documentOf(RING_TEXT.replaceAll('West', name));

it('writes order, points, unknown keys and one-way borders as they are', () => {
  const text =
    '[Map]\nZeal=a=b\nimage=\n\n[Continents]\nZ=-1\nA=0\n\n[Territories]\n2,1.5,-3,A,1\n1,0.0000001,0,Z\n';
  expect(sure(writeConquest(documentOf(text)))).toBe(text);
});

it('keeps the lines that it could not read, in their places', () => {
  const broken = documentOf(RING_TEXT.replace('West=2', 'West=two').replace('B,30,10', 'B,30'));
  expect(sure(writeConquest(broken))).toMatch(/West=two\nEast=3.*F,D\nB,30,West,A,C\nC/s);
  expect(rewritten(broken).read.document.unread.map(({ text }) => text)).toEqual([
    'West=two',
    'B,30,West,A,C',
  ]);
});

describe('a Domination map', () => {
  const document = documentOf(
    '[files]\npic old_world.png\nmap old_map.gif\n[continents]\nThe_West 1\n[countries]\n1 New_South_Wales 1\n2 _A__B_ 1\n[borders]\n1 2\n2 1',
  );

  it('is written with spaces in its names, and its picture where Conquest looks for it', () =>
    expect(sure(writeConquest(document)).split('\n').filter(Boolean)).toEqual([
      '[Map]',
      'image=old_world.png',
      'pic=old_world.png',
      'map=old_map.gif',
      '[Continents]',
      'The West=1',
      '[Territories]',
      'New South Wales,0,0,The West,_A  B_',
      '_A  B_,0,0,The West,New South Wales',
    ]));

  it('reads back the same', () =>
    expect(unnumbered(rewritten(document).read.document)).toEqual(unnumbered(document)));

  it.each([
    ['pic=a.png', 'image=a.png\npic=a.png'],
    ['Image=b.bmp\npic=a.png', 'Image=b.bmp\npic=a.png'],
  ])('that was converted with the header %j keeps one picture', (header, written) =>
    expect(sure(writeConquest(documentOf(RING_TEXT.replace('[Map]', `[Map]\n${header}`))))).toContain(
      `[Map]\n${written}\n\n`,
    ),
  );
});

it('leaves the underscores of a Conquest file', () =>
  expect(withWest('Far_West').continents[0].name).toBe('Far_West'));

describe('accents', () => {
  it('are written for a Windows-1252 reader where they fit', () => {
    const file = Buffer.from(sure(writeMapFile(withWest('Co\u0302te €œ'))));
    expect(file.toString('latin1')).toContain('\r\nC\xF4te \x80\x9C=2\r\n');
  });

  it.each(['Côte', 'Łódź', '東京 🗼', 'Ã©'])('come back intact in %s', (name) =>
    expect(rewritten(withWest(name)).map.continents[0].name).toBe(name),
  );
});

it.each(['A,B', ';A'])('refuses to garble the Domination name %s', (name) => {
  const document = documentOf(`[continents]\nX 1\n[countries]\n1 ${name} 1\n2 C 1\n[borders]\n1 2\n2 1`);
  expect(english(writeConquest(document).reason)).toContain(`cannot hold the name “${name}”`);
});

it.each([
  ['territory', 'A,B', 'comma'],
  ['territory', '', 'empty'],
  ['territory', '; A', 'comment'],
  ['territory', '[A', 'section'],
  ['territory', 'A\u200B', 'invisible'],
  ['continent', 'A=B', '“=”'],
  ['key', 'A=B', '“=”'],
  ['value', 'A\nB', 'invisible'],
])('refuses the %s %j as it is typed', (field, text, cause) =>
  expect(english(fieldFault(field, text))).toContain(cause),
);

it('reads back any map whose text could be typed', () => {
  const unit = fc.oneof(
    fc.constantFrom(...'[]=,; Aa1&"<>éÃ©€'.split('')),
    fc.string({ unit: 'grapheme', maxLength: 1 }),
  );
  const typed = (field) =>
    fc
      .string({ unit, maxLength: 6 })
      .map((text) => text.trim().normalize('NFC'))
      .filter((text) => fieldFault(field, text) === null);
  const number = fc.integer({ min: -99_999, max: 99_999 });
  const document = fc.record({
    header: fc.array(fc.tuple(typed('key'), typed('value')), { maxLength: 3 }),
    continents: fc.array(fc.record({ name: typed('continent'), bonus: number }), { maxLength: 3 }),
    territories: fc.array(
      fc.record({
        name: typed('territory'),
        x: number,
        y: number.map((some) => some / 8),
        continent: typed('continent'),
        neighbours: fc.array(typed('territory'), { maxLength: 3 }),
      }),
      { maxLength: 4 },
    ),
    unread: fc.constant([]),
  });
  fc.assert(
    fc.property(document, (written) => {
      expect(unnumbered(rewritten(written).read.document)).toEqual(written);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

describe('the library', () => {
  const offered = ['WORLD.BMP', 'w_pic.png', 'w_map.gif', 'Ring.jpg'].map((name) => ({ name }));

  it.each([
    [[['Image', 'C:\\Maps\\world.bmp']], 'Ring', { backdrop: offered[0] }],
    [[['image', 'world.png']], 'Other', { backdrop: offered[0] }],
    [
      [
        ['pic', 'w_pic.png'],
        ['map', 'W_MAP.gif'],
      ],
      'Other',
      { backdrop: offered[1], regions: offered[2] },
    ],
    [[], 'ring', { backdrop: offered[3] }],
    [[['image', '']], 'Other', {}],
  ])('matches pictures to the header %j', (header, name, wanted) =>
    expect(matchPictures(header, name, offered)).toEqual(wanted),
  );

  it('opens a map that version 1 stored', () => {
    const stored = JSON.parse(readFileSync(new URL('../../fixtures/map-v1.json', import.meta.url), 'utf8'));
    expect(readMapRecord(sure(parse(mapRecordSchema, stored)))).toMatchObject({ record: stored, map: RING });
  });

  it('plays a split continent only once that is chosen, and never another fault', () => {
    const split = RING_TEXT.replace('90,East,D,F', '90,West,D,F');
    const open = (text, playAnyway) => readMapRecord({ name: '', text, playAnyway });
    expect(open(split, false)).toMatchObject({ map: null, isOnlySplit: true });
    expect(open(split, true).map.territories).toHaveLength(6);
    expect(open(`${split}G,1,1,West`, true)).toMatchObject({ map: null, isOnlySplit: false });
  });
});
