import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gridText } from '../../../src/logic/games/sudoku/grid';
import { readPuzzleFile, readPuzzles } from '../../../src/logic/games/sudoku/read';
import { english } from '../../support/english';
import { PUZZLE, SOLUTION } from '../../support/sudoku';

const LINE = gridText(PUZZLE.givens);
const ROWS = LINE.match(/.{9}/g);
const GRID = ROWS.join('\n');
const ZEROS = LINE.replaceAll('.', '0');
const ruled = (rows, rule) => rows.flatMap((row, place) => (place % 3 === 0 ? [rule, row] : row)).join('\n');
const read = (text) => {
  const found = readPuzzleFile(Buffer.from(text));
  return found.ok
    ? found.value.map(({ line, givens }) =>
        givens.ok ? gridText(givens.value) : `${line}: ${english(givens.reason)}`,
      )
    : english(found.reason);
};

it.each([
  ['a line', LINE],
  ['zeros, with a rating after', `${ZEROS} 1.2`],
  ['a label before and a comment after', `12: ${LINE} # 2026-12-25`],
  ['CSV with its solution', `puzzle,solution\n${ZEROS},${SOLUTION.join('')}`],
  ['a link', `https://example.com/#/sudoku?puzzle=${ZEROS}`],
  [
    'a grid with headers that hold digits',
    `#B03-08-2006\nGrid 01\n2006-08-03\n7\n${GRID}\nMade on 1 May, rated 2.3`,
  ],
  [
    'bars and dashes',
    ruled(
      ROWS.map(
        (row) =>
          ` | ${row
            .match(/.../g)
            .map((part) => part.split('').join(' '))
            .join(' | ')} |`,
      ),
      '+-------+-------+-------+',
    ),
  ],
  [
    'box drawing',
    ruled(
      ROWS.map((row) => `│${row.match(/.../g).join('│')}│`),
      '├───┼───┼───┤',
    ),
  ],
  [
    'blank lines and groups of three',
    ruled(
      ROWS.map((row) => row.match(/.../g).join(' ')),
      '',
    ),
  ],
  [
    'zeros in groups of three',
    ROWS.map((row) => row.replaceAll('.', '0').match(/.../g).join(' ')).join('\n'),
  ],
  ['dashes for blanks', GRID.replaceAll('.', '-')],
  ['cells from a spreadsheet', ROWS.map((row) => row.split('').join('\t').replaceAll('.', '')).join('\r\n')],
  ['commas with nothing between', ROWS.map((row) => row.split('').join().replaceAll('.', '')).join('\n')],
  [
    'an array',
    JSON.stringify(ZEROS.match(/.{9}/g).map((row) => row.split('').map(Number))).replaceAll('],', '],\n'),
  ],
  ['dots that a phone has made into ellipses', LINE.replaceAll('...', '…')],
  ['numbered columns', `1 2 3 4 5 6 7 8 9\n${GRID}`],
  ['pencil marks', ROWS.map((row) => row.split('').join(' ').replaceAll('.', '126')).join('\n')],
  ['a game in play', `[Puzzle]\n${GRID}\n[State]\n${SOLUTION.join('').match(/.{9}/g).join('\n')}`],
  [
    'OpenSudoku',
    `<?xml version="1.0"?>\n<opensudoku><created>2009-09-16</created><game data="${ZEROS}"/></opensudoku>`,
  ],
  [
    'OpenSudoku in play',
    `<opensudoku version="2"><game data="version: 1&#10;${SOLUTION.map((digit, cell) => `${digit}|-|${PUZZLE.givens[cell] ? 0 : 1}|`).join('')}"/>`,
  ],
  ['CR, and a byte-order mark', `\uFEFF${GRID.replaceAll('\n', '\r')}\r\x1A`],
  ['UTF-16', Buffer.from(`\uFEFF${GRID}`, 'utf16le')],
])('reads %s', (_, text) => expect(read(text)).toEqual([LINE]));

it('reads many, and names a bad one by its line', () => {
  expect(read(`${GRID}\n\n${ROWS.slice(1).join('\n')}\n\n${GRID}\n${LINE}.\n${LINE}`)).toEqual([
    LINE,
    '11: It has 72 cells, and a Sudoku has 81.',
    LINE,
    '29: It has 82 cells, and a Sudoku has 81.',
    LINE,
  ]);
});

it.each([
  [' \n', 'It is empty.'],
  ['Dear Ann, see you at 7', expect.stringContaining('It holds no Sudoku.')],
  ['123', ['1: It has 3 cells, and a Sudoku has 81.']],
  [
    ROWS.with(2, `${ROWS[2]}.`).with(3, ROWS[3].slice(1)).join('\n'),
    ['3: Row 3 has 10 cells, and it should have 9.'],
  ],
  [`${GRID}\n${ROWS[0]}`, ['1: It has 90 cells, and a Sudoku has 81.']],
  [Buffer.alloc(10_000_001), 'It is larger than the limit of 10 MB.'],
])('%#: refuses by the cause', (text, told) => expect(read(text)).toEqual(told));

it('gives whole puzzles or reasons, whatever is spliced into the text', () => {
  const splice = (at, length, text) => {
    const found = readPuzzles(GRID.slice(0, at) + text + GRID.slice(at + length));
    for (const { givens } of found.value ?? [{ givens: found }])
      expect(givens.ok ? gridText(givens.value) : english(givens.reason)).toMatch(
        givens.ok ? /^[.1-9]{81}$/ : /^[A-Z].*\.$/,
      );
  };
  fc.assert(
    fc.property(
      fc.nat(89),
      fc.nat(20),
      fc.string({ unit: fc.constantFrom(...'|-+.,0 1x#\n\t['.split('')) }),
      splice,
    ),
    { seed: 1, numRuns: 3000 },
  );
});
