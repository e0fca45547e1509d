import { draftOfSaved } from '../../src/logic/games/risk/editor/draft';
import { readMapRecord } from '../../src/logic/games/risk/map/library-map';
import { readMapFile } from '../../src/logic/games/risk/map/read-map';
import { writeConquest, writeMapFile } from '../../src/logic/games/risk/map/write-map';
import { sure } from './results';

/** A document without the lines that its entries were on. */
export function unnumbered(document) {
  return JSON.parse(JSON.stringify(document, (key, value) => (key === 'line' ? undefined : value)));
}

/** The report on a document after it has been written to a file and read again. */
export function rewritten(document, name = '') {
  return readMapFile(sure(writeMapFile(document)), name);
}

/** The editor's draft of a file. */
export function openedInEditor(text) {
  return draftOfSaved(readMapRecord({ id: 'id', name: 'Map', text, pictures: {} }));
}

/** The text that the editor writes for a draft. */
export function savedByEditor({ document, comments }) {
  return sure(writeConquest(document, comments));
}

/** The text of a map whose territories stand in rows. `borders` says whether one leads to another. */
export function gridText(size, borders) {
  const places = [...Array(size).keys()];
  const side = Math.ceil(Math.sqrt(size));
  const lines = places.map((from) =>
    [
      `T${from}`,
      60 * (from % side),
      60 * Math.floor(from / side),
      'X',
      ...places.filter((to) => to !== from && borders(from, to)).map((to) => `T${to}`),
    ].join(),
  );
  return `[Map]\n[Continents]\nX=1\n[Territories]\n${lines.join('\n')}\n`;
}
