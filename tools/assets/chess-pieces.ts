// Cuts cm-chessboard's sprite into a file for each piece, which both a canvas and an <img> can show.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const SPRITE = new URL('../../node_modules/cm-chessboard/assets/pieces/standard.svg', import.meta.url);
const FOLDER = new URL('../../assets/art/chess/', import.meta.url);
const CREDIT =
  '<!-- By Cburnett and Rfc1394 (Wikimedia Commons), modified by shaack for cm-chessboard, and cut from its sprite. CC BY-SA 3.0: https://creativecommons.org/licenses/by-sa/3.0/ -->';

mkdirSync(FOLDER, { recursive: true });
for (const [group, name] of readFileSync(SPRITE, 'utf8').matchAll(
  /^ {4}<g id="([wb][kqrbnp])"[^]*?^ {4}<\/g>/gm,
)) {
  const shapes = group
    .replace(/\s+id="[^"]*"/g, '')
    .replace(/\s+/g, ' ')
    .replace(/(\.\d\d)\d+/g, '$1')
    .trim();
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400" viewBox="0 0 40 40">${shapes}</svg>`;
  writeFileSync(new URL(`${name}.svg`, FOLDER), `${CREDIT}\n${svg}\n`);
}
