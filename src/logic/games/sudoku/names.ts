import { listOf, msg, type Message, type Values } from '../../text/message';
import { BOXES, COLUMNS, digitsIn, type Cell, type House } from './grid';

const BOX_NAMES = [
  msg('top-left', undefined, 'Sudoku box'),
  msg('top-middle', undefined, 'Sudoku box'),
  msg('top-right', undefined, 'Sudoku box'),
  msg('middle-left', undefined, 'Sudoku box'),
  msg('centre', undefined, 'Sudoku box'),
  msg('middle-right', undefined, 'Sudoku box'),
  msg('bottom-left', undefined, 'Sudoku box'),
  msg('bottom-middle', undefined, 'Sudoku box'),
  msg('bottom-right', undefined, 'Sudoku box'),
];

/** Whether a house is a row, a column or a box. */
export function kindOf(house: House): 'row' | 'column' | 'box' {
  return house >= BOXES[0] ? 'box' : house >= COLUMNS[0] ? 'column' : 'row';
}

/** For a sentence that names a house itself: its `kind`, and its `number` or, for a box, which `box`. */
export function houseValues(house: House): Values {
  return { kind: kindOf(house), number: (house % 9) + 1, box: BOX_NAMES[house % 9] };
}

/** A house in words: `row 3`, or `the centre box`. */
export function houseName(house: House): Message {
  return msg(
    '{kind, select, row {row {number}} column {column {number}} other {the {box} box}}',
    houseValues(house),
  );
}

/** Some houses in words: `rows 2 and 7`. */
export function housesName(houses: readonly House[]): Message {
  if (houses.length < 2 || new Set(houses.map(kindOf)).size > 1) return listOf(houses.map(houseName));
  const kind = kindOf(houses[0]);
  if (kind === 'box')
    return msg('the {boxes} boxes', { boxes: listOf(houses.map((box) => BOX_NAMES[box % 9])) });
  const numbers = listOf(houses.map((house) => (house % 9) + 1).toSorted((a, b) => a - b));
  return kind === 'row' ? msg('rows {numbers}', { numbers }) : msg('columns {numbers}', { numbers });
}

/** A cell's row and column, counted from 1. */
export function rowAndColumn(cell: Cell): Readonly<Record<'row' | 'column', number>> {
  return { row: Math.floor(cell / 9) + 1, column: (cell % 9) + 1 };
}

/** A cell in full: `row 3, column 5`. */
export function cellInFull(cell: Cell): Message {
  return msg('row {row}, column {column}', rowAndColumn(cell));
}

/** A cell for short: `R3C5`. */
export function cellName(cell: Cell): string {
  const { row, column } = rowAndColumn(cell);
  return `R${row}C${column}`;
}

/** Some cells for short: `R3C5 and R3C6`. */
export function cellList(cells: readonly Cell[], join: 'and' | 'or' = 'and'): Message {
  return listOf(cells.map(cellName), join);
}

/** A set of digits in words: `1, 4 and 7`. */
export function digitList(set: number, join: 'and' | 'or' = 'and'): Message {
  return listOf(digitsIn(set), join);
}
