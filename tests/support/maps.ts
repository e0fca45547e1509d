import { readMapFile } from '../../src/logic/risk/map/read-map';
import { writeMapFile } from '../../src/logic/risk/map/write-map';
import { sure } from './results';

/** A document without the lines that its entries were on. */
export function unnumbered(document) {
  return JSON.parse(JSON.stringify(document, (key, value) => (key === 'line' ? undefined : value)));
}

/** The report on a document after it has been written to a file and read again. */
export function rewritten(document, name = '') {
  return readMapFile(sure(writeMapFile(document)), name);
}
