import { listed } from '../../text/words';
import { BOXES, COLUMNS, digitsIn, type Cell, type House } from './grid';

const BOX_NAMES = [
  'top-left',
  'top-middle',
  'top-right',
  'middle-left',
  'centre',
  'middle-right',
  'bottom-left',
  'bottom-middle',
  'bottom-right',
];

/** A house in words: `row 3`, or `the centre box`. */
export function houseName(house: House): string {
  if (house >= BOXES[0]) return `the ${BOX_NAMES[house - BOXES[0]]} box`;
  return `${house >= COLUMNS[0] ? 'column' : 'row'} ${(house % 9) + 1}`;
}

/** Some houses in words: `rows 2 and 7`. */
export function housesName(houses: readonly House[]): string {
  const kinds = new Set(houses.map((house) => Math.floor(house / 9)));
  if (houses.length < 2 || kinds.size > 1) return listed(houses.map(houseName));
  if (houses[0] >= BOXES[0]) return `the ${listed(houses.map((box) => BOX_NAMES[box - BOXES[0]]))} boxes`;
  return `${houses[0] >= COLUMNS[0] ? 'columns' : 'rows'} ${listed(houses.map((house) => (house % 9) + 1).toSorted((a, b) => a - b))}`;
}

/** A cell in full: `row 3, column 5`. */
export function cellInFull(cell: Cell): string {
  return `row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`;
}

/** A cell for short: `R3C5`. */
export function cellName(cell: Cell): string {
  return `R${Math.floor(cell / 9) + 1}C${(cell % 9) + 1}`;
}

/** Some cells for short. */
export function cellsName(cells: readonly Cell[], joiner = 'and'): string {
  return listed(cells.map(cellName), joiner);
}

/** A digit with its article: `a 7`, `an 8`. */
export function aDigit(digit: number): string {
  return `${digit === 8 ? 'an' : 'a'} ${digit}`;
}

/** A set of digits in words: `1, 4 and 7`. */
export function setName(set: number, joiner = 'and'): string {
  return listed(digitsIn(set), joiner);
}
