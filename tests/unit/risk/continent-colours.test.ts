import { expect, it } from 'vitest';
import {
  addContinent,
  deleteContinent,
  renameContinent,
} from '../../../src/logic/games/risk/editor/continents';
import { draftOf, draftSchema } from '../../../src/logic/games/risk/editor/draft';
import { diagramOf } from '../../../src/logic/games/risk/editor/diagram';
import { mendLine } from '../../../src/logic/games/risk/editor/unread';
import { growLand } from '../../../src/logic/games/risk/land/grow';
import { thumbnailOf } from '../../../src/logic/games/risk/land/thumbnail';
import { coloursOf } from '../../../src/logic/games/risk/colours';
import { mapRecordSchema } from '../../../src/logic/games/risk/map/record';
import { readMap } from '../../../src/logic/games/risk/map/read-map';
import { readMapRecord } from '../../../src/logic/games/risk/map/library-map';
import { parse } from '../../../src/logic/schema';
import { sure } from '../../support/results';
import { RING_TEXT } from '../../support/risk';

const opened = (firstLine) =>
  draftOf('id', 'Ring', readMap(RING_TEXT.replace('West=2', `${firstLine}\nWest=2`), '').read.document);
const deleted = deleteContinent(opened('North=1'), 0);

it('leaves the other continents their colours when one is deleted', () =>
  expect(diagramOf(deleted, []).markers.map(({ colour }) => colour)).toEqual([1, 1, 2, 2, 2, 2]));

it('gives a new continent the colour that was freed', () => {
  const renamed = sure(renameContinent(deleted, 0, 'Left'));
  expect(coloursOf(sure(addContinent(sure(addContinent(renamed, String)), String)).document)).toEqual([
    1, 2, 0, 3,
  ]);
});

it('recolours nothing when a mended line goes in above the others', () =>
  expect(coloursOf(sure(mendLine(opened('North=one'), 0, 'North=1')).document)).toEqual([2, 0, 1]));

it('keeps the colours in the draft, the library, the thumbnail and the game', () => {
  const colours = coloursOf(sure(parse(draftSchema, deleted)).document);
  const record = {
    version: 1,
    id: 'id',
    name: '',
    savedAt: 1,
    text: RING_TEXT,
    pictures: {},
    playAnyway: false,
  };
  const { read, map } = readMapRecord(sure(parse(mapRecordSchema, { ...record, colours })));
  expect([read.document, map].map(coloursOf)).toEqual([
    [1, 2],
    [1, 2],
  ]);
  expect(thumbnailOf(map, growLand(map)).paths.map(Boolean)).toEqual([false, true, true, false]);
});
