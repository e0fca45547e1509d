import { accept, refuse, type Result } from '../result';
import { decodeText } from '../text/decode';
import { digitsOf, type Digits } from './grid';

/** A puzzle found in some text, or why what was there is not one. */
export interface Found {
  readonly line: number;
  readonly givens: Result<Digits>;
}

interface Row {
  readonly line: number;
  readonly cells: string;
  /** Whether a blank line came before it. */
  readonly isApart: boolean;
}

/** The largest file of puzzles that is read, in bytes. */
export const MAX_PUZZLE_BYTES = 10_000_000;

const BARS = /[|!¦\u2500-\u257F]/g;
const WHOLE = /(?<![\w.*?-])[\d.xX_*?-]{81}(?![\w.*?-])/;
const CELLS_ONLY = /^[\d.xX_*?·-]+$/;
// Fewer cells than this, alone on a line, are a heading such as a puzzle's number.
const SHORTEST_ROW = 6;
const LONGEST_ROW = 60;

/** The puzzles in a file, in whichever encoding it was saved. */
export function readPuzzleFile(bytes: Uint8Array): Result<Found[]> {
  if (bytes.length > MAX_PUZZLE_BYTES)
    return refuse(`It is larger than the limit of ${MAX_PUZZLE_BYTES / 1e6} MB.`);
  return readPuzzles(decodeText(bytes));
}

/** The puzzles in some text: lines of 81, grids with or without rules, pencil-mark grids, or OpenSudoku's XML. */
export function readPuzzles(text: string): Result<Found[]> {
  const lines = text
    .normalize('NFKC')
    .replace(/[\u200B\uFEFF]|(?![\t\r\n])\p{Cc}/gu, '')
    .split(/\r{0,2}\n|\r/);
  if (lines.every((line) => line.trim() === '')) return refuse('It is empty.');
  const found = /<opensudoku/i.test(text) ? lines.flatMap(fromXml) : fromLines(lines);
  if (found.length === 0 && CELLS_ONLY.test(text.trim())) return accept([puzzleOf(text.trim(), 1)]);
  return found.length > 0
    ? accept(found)
    : refuse('It holds no Sudoku. A puzzle is 81 cells, each a digit or a dot for an empty one.');
}

function fromXml(text: string, index: number): Found[] {
  return Array.from(text.matchAll(/\bdata\s*=\s*["']([^"']*)/g), ([, data]) => {
    // A game exported in play has "digit|notes|editable|" for each cell, and only the fixed ones are givens.
    const inPlay = Array.from(data.matchAll(/(\d)\|[^|]*\|([01])\|/g), ([, digit, isEditable]) =>
      isEditable === '1' ? '0' : digit,
    );
    return puzzleOf(inPlay.length > 0 ? inPlay.join('') : data.trim(), index + 1);
  });
}

function fromLines(lines: readonly string[]): Found[] {
  const hasDashesForBlanks = lines.some((line) =>
    /^(?=.*\d)(?=.*-)[\d-]{9}$/.test(line.replace(BARS, '').replace(/\s/g, '')),
  );
  const found: Found[][] = [];
  let rows: Row[] = [];
  let [isApart, isPlayState] = [false, false];
  const endGrid = (): void => {
    found.push(gridsIn(rows));
    rows = [];
  };
  for (const [index, raw] of lines.entries()) {
    const text = raw.replace(/(?:#(?!\/)|(?<!:)\/\/|^\s*;).*/, '').trim();
    if (/^\[\w+\]$/.test(text)) isPlayState = !/puzzle/i.test(text);
    const whole = /\d|\.{81}/.test(text) ? WHOLE.exec(text)?.[0] : undefined;
    // Trimming would lose the empty cells at either end of a row from a spreadsheet.
    const cells = whole ?? cellsIn(raw.split('\t').length === 9 ? raw : text, hasDashesForBlanks);
    if (isPlayState || cells === null || cells.length > LONGEST_ROW) endGrid();
    if (isPlayState || cells === null) continue;
    if (cells.length > LONGEST_ROW) found.push([puzzleOf(cells, index + 1)]);
    else if (cells !== '') rows.push({ line: index + 1, cells, isApart });
    isApart = text === '';
  }
  endGrid();
  return found.flat();
}

/** The cells on a line. A rule or a blank line has none, and anything else, such as prose, gives null. */
function cellsIn(text: string, hasDashesForBlanks: boolean): string | null {
  const fields = text
    .replace(/[[\]]/g, '')
    .split(/[,;\t]/)
    .map((field) => field.trim() || '.');
  const words =
    fields.length === 9
      ? fields
      : text
          .replace(BARS, ' ')
          .split(/[\s,;[\]]+/)
          .filter(Boolean);
  const joined = words.join('');
  const isRule = /^[-=+*.:'_~]*$/.test(joined) && /[-=~+]|^$/.test(joined);
  if (isRule) return hasDashesForBlanks && joined === '-'.repeat(9) ? joined : '';
  // In a grid of pencil marks, only a digit that stands alone is placed.
  if (
    words.length === 9 &&
    words.every((word) => CELLS_ONLY.test(word)) &&
    joined.length !== 81 &&
    !/[.0]\S|\S[.0]/.test(words.join(' '))
  )
    return words.map((word) => (word.length === 1 ? word : '.')).join('');
  const cells = CELLS_ONLY.test(joined)
    ? joined
    : words.find((word) => word.length > LONGEST_ROW && CELLS_ONLY.test(word));
  const isDate = /^\d+[-.]\d+[-.]\d+$/.test(text) && text.length === 10;
  return cells !== undefined && cells.length >= SHORTEST_ROW && !isDate ? cells : null;
}

function gridsIn(rows: readonly Row[]): Found[] {
  if (rows.length === 0) return [];
  const cells = rows.map((row) => row.cells).join('');
  const isEven = rows.every((row) => row.cells.length % 9 === 0);
  if (isEven && cells.length % 81 === 0) {
    const starts = rows.flatMap(({ line, cells: some }) => Array<number>(some.length / 9).fill(line));
    return Array.from({ length: cells.length / 81 }, (_, grid) =>
      puzzleOf(cells.slice(81 * grid, 81 * grid + 81), starts[9 * grid]),
    );
  }
  // The columns may be numbered along the top.
  if (rows.length === 10 && rows[0].cells === '123456789') return gridsIn(rows.slice(1));
  const breaks = [...rows.keys()].filter((place) => place === 0 || rows[place].isApart);
  const parts = breaks.map((start, place) => rows.slice(start, breaks[place + 1]));
  if (parts.length > 1 && parts.some((part) => part.length === 9)) return parts.flatMap(gridsIn);
  const odd = rows.length === 9 ? rows.find((row) => row.cells.length !== 9) : undefined;
  if (odd)
    return [
      {
        line: odd.line,
        givens: refuse(`Row ${rows.indexOf(odd) + 1} has ${odd.cells.length} cells, and it should have 9.`),
      },
    ];
  return [puzzleOf(cells, rows[0].line)];
}

function puzzleOf(cells: string, line: number): Found {
  if (cells.length !== 81)
    return { line, givens: refuse(`It has ${cells.length} cells, and a Sudoku has 81.`) };
  return {
    line,
    givens: CELLS_ONLY.test(cells)
      ? accept(digitsOf(cells))
      : refuse('It has letters where its digits should be.'),
  };
}
