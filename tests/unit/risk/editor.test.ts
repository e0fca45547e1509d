import { describe, expect, it } from 'vitest';
import { setBorder, strayNeighbours } from '../../../src/logic/games/risk/editor/borders';
import { deleteContinent, renameContinent, setBonus } from '../../../src/logic/games/risk/editor/continents';
import { draftOf, draftSchema, pointsOf } from '../../../src/logic/games/risk/editor/draft';
import { addKey, setBackdrop, setKey } from '../../../src/logic/games/risk/editor/header';
import {
  neighboursIn,
  diagramOf,
  roomNear,
  territoriesIn,
} from '../../../src/logic/games/risk/editor/diagram';
import { randomMap } from '../../../src/logic/games/risk/editor/random-map';
import {
  deleteTerritory,
  moveTerritory,
  renameTerritory,
} from '../../../src/logic/games/risk/editor/territories';
import { advanced, before, redone, timelineOf, undone } from '../../../src/logic/games/risk/editor/timeline';
import { INITIAL_TOOLS, tap, withTool } from '../../../src/logic/games/risk/editor/tools';
import { mendLine } from '../../../src/logic/games/risk/editor/unread';
import { distance } from '../../../src/logic/games/risk/land/types';
import { checkMap, readMap } from '../../../src/logic/games/risk/map/read-map';
import { EMPTY_DOCUMENT } from '../../../src/logic/games/risk/map/types';
import { writeConquest } from '../../../src/logic/games/risk/map/write-map';
import { parse } from '../../../src/logic/schema';
import { english } from '../../support/english';
import { rewritten, unnumbered } from '../../support/maps';
import { sure } from '../../support/results';
import { A, B, C, D, E, RING, RING_TEXT } from '../../support/risk';

const NAMES = { territory: (number) => `Territory ${number}`, continent: (number) => `Continent ${number}` };

const opened = (text = RING_TEXT) => draftOf('id', 'Ring', readMap(text, '').read.document);
const lines = (draft) => sure(writeConquest(draft.document)).trim().split('\n');
const report = (draft) => checkMap(draft.document, 'Ring');

it('builds a playable map from nothing, a tap at a time', () => {
  let now = { draft: draftOf('id', '', EMPTY_DOCUMENT), tools: INITIAL_TOOLS };
  const taps = (tools, ...targets) => {
    now.tools = { ...now.tools, selected: null, ...tools };
    for (const target of targets)
      now = sure(
        typeof target === 'number'
          ? tap(now.draft, now.tools, {}, target, NAMES)
          : tap(now.draft, now.tools, target, null, NAMES),
      );
  };
  taps({ tool: 'add' }, { x: 10.4, y: -5 }, { x: 100, y: 0 }, { x: 50, y: 90 });
  taps({ tool: 'border' }, 0, 1, 1, 2, 0, 2, 2, 0);
  taps({ oneWay: true }, 2, 0);
  taps({ tool: 'move', selected: 1 }, { x: 120, y: 7 });
  expect(lines(now.draft).slice(-3)).toEqual([
    'Territory 1,10,0,Continent 1,Territory 2',
    'Territory 2,120,7,Continent 1,Territory 1,Territory 3',
    'Territory 3,50,90,Continent 1,Territory 2,Territory 1',
  ]);
  expect(report(now.draft).errors).toEqual([]);
});

it('names what it adds in the language that it is given, and never repeats a name', () => {
  const names = { territory: (number) => `${number}. Gebiet`, continent: (number) => `${number}. Kontinent` };
  const added = (draft) =>
    sure(tap(draft, { ...INITIAL_TOOLS, tool: 'add' }, { x: 5, y: 5 }, null, names)).draft;
  const first = sure(renameTerritory(added(draftOf('id', '', EMPTY_DOCUMENT)), 0, '2. gebiet'));
  expect(lines(added(first)).at(-1)).toBe('3. Gebiet,5,5,1. Kontinent');
});

it('assigns a territory to the chosen continent, and starts a border afresh', () => {
  const tools = withTool({ ...INITIAL_TOOLS, continent: 1, selected: C }, 'assign');
  expect(lines(sure(tap(opened(), tools, {}, B, NAMES)).draft)).toContain('B,30,10,East,A,C');
  expect([tools.selected, withTool(tools, 'border').selected]).toEqual([C, null]);
});

describe('a territory', () => {
  it('lists its borders either way, and then the others from the nearest', () =>
    expect(neighboursIn(diagramOf(opened(), []), D)).toEqual({ joined: [A, C, E], others: [B, 5] }));

  it('is renamed wherever it is mentioned, in any case', () => {
    const draft = sure(renameTerritory(opened(RING_TEXT.replace('West,A,C', 'West,a,C')), A, '<A&>'));
    expect(lines(draft).filter((line) => line.includes('<A&>'))).toEqual([
      '<A&>,10,50,West,B,F,D',
      'B,30,10,West,<A&>,C',
      'F,30,90,East,E,<A&>',
    ]);
  });

  it('cannot take another’s name', () =>
    expect(english(renameTerritory(opened(), A, 'b').reason)).toContain('already a territory'));

  it('takes its borders with it', () =>
    expect(lines(deleteTerritory(opened(), B)).slice(-5, -3)).toEqual([
      'A,10,50,West,F,D',
      'C,70,10,East,D',
    ]));

  it('that repeats a name can be renamed or deleted without harm to the first', () => {
    const draft = opened(`${RING_TEXT}a,50,50,West,B`);
    expect(english(setBorder(draft, 6, C, 'both').reason)).toContain('Rename one first');
    expect(report(deleteTerritory(draft, 6)).map).toEqual(RING);
    expect(lines(sure(renameTerritory(draft, 6, 'G')))).toEqual([...lines(opened()), 'G,50,50,West,B']);
  });

  it('has a border turned round without reordering the rest', () => {
    const turned = lines(sure(setBorder(sure(setBorder(opened(), A, B, 'out')), A, D, 'in')));
    expect(turned.slice(-6, -2)).toEqual([
      'A,10,50,West,B,F',
      'B,30,10,West,C',
      'C,70,10,East,B,D',
      'D,90,50,East,C,E,A',
    ]);
  });

  it('is added by key where there is room', () => {
    const diagram = diagramOf(opened(), []);
    const point = roomNear(diagram, diagram.markers[A]);
    expect(Math.min(...diagram.markers.map((marker) => distance(marker, point)))).toBeGreaterThanOrEqual(
      diagram.paper.spacing,
    );
  });
});

it('renames a continent with its territories, and deletes it without them', () => {
  const draft = sure(setBonus(sure(renameContinent(opened(), 0, 'Ouest')), 0, '-4'));
  expect(report(draft).map).toEqual({
    ...RING,
    continents: [{ name: 'Ouest', bonus: -4 }, RING.continents[1]],
  });
  expect(setBonus(draft, 0, '1.5').ok).toBe(false);
  expect(rewritten(deleteContinent(draft, 0).document)).toMatchObject({
    counts: { territories: 6 },
    errors: [{ code: 'unknown-continent' }, { code: 'unknown-continent' }],
  });
});

it('edits the header in place', () => {
  const draft = setBackdrop(
    setKey(opened(RING_TEXT.replace('[Map]', '[Map]\nWRAP=no\nx=1')), 'wrap', 'yes'),
    { name: 'a.bmp', width: 9, height: 9 },
  );
  expect(lines(sure(addKey(draft, 'y'))).slice(1, 5)).toEqual(['WRAP=yes', 'x=1', 'image=a.bmp', 'y=']);
  expect(english(addKey(draft, 'X').reason)).toContain('already has');
});

describe('a broken map', () => {
  it('has its faults marked and placed', () => {
    const draft = opened(RING_TEXT.replace('B,F,D', 'B,F,Z,A').replace('90,East,D,F', '90,West,D,F'));
    const { errors } = report(draft);
    expect(errors.map((fault) => [fault.code, territoriesIn(draft, fault)])).toEqual([
      ['continent-not-connected', [E]],
      ['continent-not-connected', [5]],
      ['unknown-neighbour', [A]],
    ]);
    expect(diagramOf(draft, errors).markers.map(({ isFaulty }) => isFaulty)).toEqual([
      true,
      false,
      false,
      false,
      true,
      true,
    ]);
    expect(strayNeighbours(draft, A)).toEqual(['Z', 'A']);
  });

  describe('in the Domination format', () => {
    const draft = opened(
      '[continents]\nX 1\nY\n[countries]\n1 A 1\n2 B 1\n+2 C_D 1\nE\n[borders]\n1 2 9\n2 1\n8',
    );
    const faultsAfterStoring = (unread) => {
      const stored = JSON.parse(JSON.stringify({ ...draft, document: { ...draft.document, unread } }));
      return report(sure(parse(draftSchema, stored))).errors.map(({ message }) => english(message));
    };

    it('is stored with no English, and tells the same faults afterwards', () => {
      expect(JSON.stringify(draft)).not.toMatch(/should|number /);
      expect(faultsAfterStoring(draft.document.unread)).toEqual([
        '“Y” should be a name and a whole number.',
        '“C D” has the number 2, which is taken.',
        '“E” should be id, name, continent, x and y.',
        'No country has the number “9”, which “A” borders.',
        'No country has the number “8”.',
      ]);
    });

    it('opens whole from a draft that stored its faults as sentences', () => {
      const old = draft.document.unread.map(({ code, text, line }) => ({
        code,
        text,
        line,
        message: 'Old.',
      }));
      expect(faultsAfterStoring(old)).toEqual([
        '“Y” should be a name, “=” and a whole number.',
        '“C_D” has the number 2, which is taken.',
        '“E” should be name, x, y, continent and then neighbours.',
        '“1 2 9” has a number that no country has.',
        '“8” has a number that no country has.',
      ]);
    });
  });

  it('has a bad line mended where it stood', () => {
    const draft = opened(RING_TEXT.replace('B,30,10', 'B,30'));
    expect(sure(parse(draftSchema, JSON.parse(JSON.stringify(draft))))).toEqual(draft);
    expect(english(mendLine(draft, 0, 'B').reason)).toContain('should be name, x, y');
    expect(report(sure(mendLine(draft, 0, 'B,30,10,West,A,C'))).map).toEqual(RING);
  });
});

it('lays out a map with no points, but writes them only once one is moved', () => {
  const draft = opened(`${RING_TEXT}a,1,1,West`.replaceAll(/\d+,\d+/g, '0,0'));
  expect(new Set(pointsOf(draft).map(({ x, y }) => `${x} ${y}`)).size).toBe(7);
  expect(lines(deleteTerritory(draft, 6))).toContain('F,0,0,East,E,A');
  expect(moveTerritory(draft, A, { x: 5, y: 5 }).document.territories).toMatchObject(
    pointsOf(draft).with(A, { x: 5, y: 5 }),
  );
});

it('undoes a run of changes as one step', () => {
  const type = (timeline, text, run) => advanced(before(timeline, run), text, run);
  const timeline = type(type(type(timelineOf(''), 'x', null), 'xa', 'name'), 'xab', 'name');
  expect([timeline.past, undone(timeline).present, redone(undone(timeline)).present]).toEqual([
    ['', 'x'],
    'x',
    'xab',
  ]);
  expect(type(undone(timeline), 'y', 'name')).toMatchObject({ past: ['', 'x'], future: [] });
});

it.each([6, 7, 11, 20, 42, 100, 255])(
  'makes valid random maps of %i territories, which survive a file',
  (size) => {
    for (let seed = 0; seed < 1200 / size; seed++) {
      const document = randomMap(size, seed);
      const { errors, warnings, counts, read } = rewritten(document);
      expect([errors, warnings, counts.territories]).toEqual([[], [], size]);
      expect(unnumbered(read.document)).toEqual(document);
    }
    expect(randomMap(size, 1)).not.toEqual(randomMap(size, 2));
  },
);
