import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { addContinent, deleteContinent } from '../../../src/logic/games/risk/editor/continents';
import { draftSchema } from '../../../src/logic/games/risk/editor/draft';
import { removeKey } from '../../../src/logic/games/risk/editor/header';
import { deleteTerritory, renameTerritory } from '../../../src/logic/games/risk/editor/territories';
import { dropLine, mendLine } from '../../../src/logic/games/risk/editor/unread';
import { writeConquest } from '../../../src/logic/games/risk/map/write-map';
import { openedInEditor as opened, savedByEditor as saved } from '../../support/maps';
import { sure } from '../../support/results';

const CONQUEST = `Two isles, by nobody

; second edition
[Map] ; the header
author=Nobody
; it is flat
wrap=no
; no more keys

; bonuses are low
[Continents]
; the only one
Isles=2
;Reef=1

[Territories] ; north first
North,100,50,Isles,South
  ; warm
  ; and wet
South,100,150,Isles,North
; the end
`;

const DOMINATION = `; a small map
name Isles

[files]
; drawn in ink
pic isles.png

[continents] ; one
Isles 2 red ; was 3

[countries]
1 North 1 100 50
; warm
2 South 1 100 150

; who meets whom
[borders] ; both ways
1 2
; by ferry
2 1
; the end
`;

describe('the comments of a Conquest file', () => {
  it.each(['\n', '\r\n', '\r'])('come back in their places, from lines that end in %j', (end) =>
    expect(saved(opened(CONQUEST.replaceAll('\n', end)))).toBe(CONQUEST),
  );

  it('stay with an entry that is renamed', () =>
    expect(saved(sure(renameTerritory(opened(CONQUEST), 1, 'Far')))).toBe(
      CONQUEST.replaceAll('South', 'Far'),
    ));

  it.each([
    ['territory', (draft) => deleteTerritory(draft, 1), /South,.*\n|,South/g],
    ['continent', (draft) => deleteContinent(draft, 0), 'Isles=2\n'],
    ['first key', (draft) => removeKey(draft, 0), 'author=Nobody\n'],
    ['last key', (draft) => removeKey(draft, 1), 'wrap=no\n'],
  ])('outlast a deleted %s', (_, edit, gone) =>
    expect(saved(edit(opened(CONQUEST)))).toBe(CONQUEST.replace(gone, '')),
  );

  it('stay above the next heading when an entry is added', () =>
    expect(
      saved(sure(addContinent(opened(CONQUEST.replace('[Terr', '; next\n[Terr')), () => 'New'))),
    ).toContain(';Reef=1\nNew=2\n\n; next\n[Territories]'));

  it('stay by a line that cannot be read, whether it is left, mended or dropped', () => {
    const text = CONQUEST.replace('Isles=2', 'Isles=two');
    const draft = opened(text);
    expect([draft, sure(mendLine(draft, 0, 'Isles=2')), dropLine(draft, 0)].map(saved)).toEqual([
      text,
      CONQUEST,
      CONQUEST.replace('Isles=2\n', ''),
    ]);
  });

  it('are kept from sections that are repeated, unknown or out of order', () =>
    expect(
      saved(
        opened(
          '[Territories]\nA,1,1,X\n; a\n[Continents] ; b\nX=1\n[Notes] ; c\nlost\n; d\n\n[Territories] ; e\nB,2,2,X',
        ),
      ),
    ).toBe('[Map]\n\n; a\n[Continents] ; b\nX=1\n; c\n; d\n\n[Territories]\nA,1,1,X\n; e\nB,2,2,X\n'));

  it('are left out of a map that is only converted', () =>
    expect(sure(writeConquest(opened(CONQUEST).document))).not.toMatch(/;|Two isles/));

  it('are held as one however many stand together', () =>
    expect(opened(`${CONQUEST}${';\n'.repeat(300_000)}`).comments).toHaveLength(10));
});

it('puts the comments of a Domination file by the same entries, and those on borders by their territory', () => {
  const text = saved(opened(DOMINATION));
  expect(text).toBe(`; a small map
name Isles

[Map]
image=isles.png
; drawn in ink
pic=isles.png

[Continents] ; one
; was 3
Isles=2

[Territories]
; who meets whom
; both ways
North,100,50,Isles,South
; warm
; by ferry
South,100,150,Isles,North
; the end
`);
  expect(saved(opened(text))).toBe(text);
});

describe('a stored draft', () => {
  const stored = JSON.parse(JSON.stringify(opened(CONQUEST)));

  it('keeps its comments', () => expect(saved(v.parse(draftSchema, stored))).toBe(CONQUEST));

  it('opens whole if it is from before comments were kept', () => {
    const { comments: _, ...earlier } = stored;
    expect(v.parse(draftSchema, earlier)).toEqual(earlier);
  });

  it.each([
    [3, '; one\nEast,1,1,Isles'],
    ['top', 'Title\n[Territories]'],
  ])('is refused if a comment at %j would be read as part of the map', (place, text) =>
    expect(v.is(draftSchema, { ...stored, comments: [{ text, section: 'Map', place }] })).toBe(false),
  );
});
