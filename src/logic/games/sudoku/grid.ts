/** A cell, counted from 0 along the rows. */
export type Cell = number;

/** A row (0–8), a column (9–17) or a box (18–26). */
export type House = number;

/** A digit for each cell, with 0 for an empty one. */
export type Digits = readonly number[];

/** A digit that a cell might hold. */
export interface Candidate {
  readonly cell: Cell;
  readonly digit: number;
}

/** Every cell. */
export const CELLS: readonly Cell[] = Array.from({ length: 81 }, (_, cell) => cell);

/** One to nine. */
export const DIGITS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The set of all nine digits. A set has a bit for each, from the lowest. */
export const ALL_DIGITS = 0b111_111_111;

/** The rows, the columns and the boxes. */
export const [ROWS, COLUMNS, BOXES] = [0, 9, 18].map((first): readonly House[] =>
  DIGITS.map((digit) => first + digit - 1),
);

/** The rows and the columns. */
export const LINES = [...ROWS, ...COLUMNS];

/** Every house, boxes first, since that is where people look first. */
export const HOUSES = [...BOXES, ...LINES];

/** Each cell's row, column and box. */
export const HOUSES_OF: readonly (readonly House[])[] = CELLS.map((cell) => {
  const row = Math.floor(cell / 9);
  const column = cell % 9;
  return [ROWS[row], COLUMNS[column], BOXES[row - (row % 3) + Math.floor(column / 3)]];
});

/** Each house's cells. */
export const CELLS_OF: readonly (readonly Cell[])[] = [...LINES, ...BOXES].map((house) =>
  CELLS.filter((cell) => HOUSES_OF[cell].includes(house)),
);

const SEES = CELLS.map((a) =>
  CELLS.map((b) => a !== b && HOUSES_OF[a].some((house) => HOUSES_OF[b].includes(house))),
);

/** The twenty cells that share a house with each. */
export const PEERS: readonly (readonly Cell[])[] = CELLS.map((cell) =>
  CELLS.filter((other) => SEES[cell][other]),
);

const MEMBERS = Array.from({ length: ALL_DIGITS + 1 }, (_, set) =>
  DIGITS.filter((digit) => set & bit(digit)),
);

/** Whether two different cells share a house. */
export function sees(a: Cell, b: Cell): boolean {
  return SEES[a][b];
}

/** The houses that hold all of some cells. */
export function housesAround(cells: readonly Cell[]): House[] {
  return HOUSES_OF[cells[0]].filter((house) => cells.every((cell) => HOUSES_OF[cell].includes(house)));
}

/** The set of one digit; for 0, the empty set. */
export function bit(digit: number): number {
  return (1 << digit) >> 1;
}

/** The digits in a set, in order. */
export function digitsIn(set: number): readonly number[] {
  return MEMBERS[set];
}

/** For each cell, the set of digits that its row, column and box hold in other cells. */
export function takenAround(digits: Digits): number[] {
  return PEERS.map((peers) => peers.reduce((set, peer) => set | bit(digits[peer]), 0));
}

/** The cells whose digit is repeated in one of their houses. */
export function clashesIn(digits: Digits): Cell[] {
  return takenAround(digits).flatMap((taken, cell) => (taken & bit(digits[cell]) ? cell : []));
}

/** A grid as 81 characters, with a dot for an empty cell. */
export function gridText(digits: Digits): string {
  return digits.reduce((line, digit) => line + '.123456789'[digit], '');
}

/** The grid that some characters stand for. Anything but a digit is an empty cell. */
export function digitsOf(line: string): number[] {
  return line.split('').map((letter) => (letter >= '1' && letter <= '9' ? letter.charCodeAt(0) - 48 : 0));
}
