import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.PARLOUR_CORPUS;
if (!folder) throw new Error('Set PARLOUR_CORPUS to the folder that holds the corpus.');

export function corpusPath(path) {
  return join(folder, path);
}

export function corpusFile(path) {
  return readFileSync(corpusPath(path));
}

export function corpusJson(path) {
  return JSON.parse(corpusFile(path).toString());
}
