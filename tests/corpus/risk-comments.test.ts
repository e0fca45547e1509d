import { expect, it } from 'vitest';
import { readMap } from '../../src/logic/games/risk/map/read-map';
import { decodeText } from '../../src/logic/text/decode';
import { corpusFile, corpusJson } from '../support/corpus';
import { openedInEditor, rewritten, savedByEditor, unnumbered } from '../support/maps';

const maps = corpusJson('risk/maps.json')
  .map(({ file }) => ({ file, text: decodeText(corpusFile(`risk/maps/${file}`)) }))
  .filter(({ text }) => readMap(text, '').read);

/** Found without the reader: the lines before the first heading, and those that start with `;`. */
function remarksIn(text) {
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  const first = lines.findIndex((line) => line.startsWith('['));
  return lines.filter((line, place) => line !== '' && (place < first || line.startsWith(';')));
}

it('has maps with comments', () =>
  expect(maps.filter(({ text }) => remarksIn(text).length > 0).length).toBeGreaterThan(20));

it.each(maps)('$file keeps its comments through the editor, and is the same map', ({ text }) => {
  const draft = openedInEditor(text);
  const saved = savedByEditor(draft);
  const again = openedInEditor(saved);
  expect(remarksIn(saved).toSorted()).toEqual(remarksIn(text).toSorted());
  expect(unnumbered(again.document)).toEqual(unnumbered(rewritten(draft.document).read.document));
  expect(remarksIn(savedByEditor(again))).toEqual(remarksIn(saved));
});
