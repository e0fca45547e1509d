import { COLOURS, isBomb } from '../board';
import type { Shape, State } from '../types';

/** A plain 7×6 position as sets of cells, seven bits a column: the mover's counters, and all of them. */
export interface Position {
  readonly own: bigint;
  readonly filled: bigint;
}

/** The one board that the solver knows. */
export const SOLVED_SHAPE: Shape = { width: 7, height: 6, line: 4 };

/** The position with no counters. */
export const EMPTY: Position = { own: 0n, filled: 0n };

/** How many cells the board has. */
export const CELLS = 42;

const CENTRE_FIRST = [3, 2, 4, 1, 5, 0, 6];
const LANE = 0x7fn;

function cell(column: number, row: number): bigint {
  return 1n << BigInt(column * 7 + row);
}

/** Whether a board is the one that the solver knows. */
export function hasSolvedShape({ width, height, line }: Shape): boolean {
  return width === SOLVED_SHAPE.width && height === SOLVED_SHAPE.height && line === SOLVED_SHAPE.line;
}

/** The game as the solver takes it; null on another board, or while a special is held or a bomb is live. */
export function positionOf(state: State): Position | null {
  if (!hasSolvedShape(state) || state.stock.some(({ blitz, bomb }) => blitz || bomb)) return null;
  let own = 0n;
  let filled = 0n;
  for (const [column, stack] of state.columns.entries()) {
    for (const [row, piece] of stack.entries()) {
      if (isBomb(piece)) return null;
      filled |= cell(column, row);
      if (piece === COLOURS[state.turn]) own |= cell(column, row);
    }
  }
  return { own, filled };
}

/** How many counters are on the board. */
export function countersIn({ filled }: Position): number {
  return filled.toString(2).replaceAll('0', '').length;
}

/** The columns with room, from the centre out. */
export function openColumns({ filled }: Position): number[] {
  return CENTRE_FIRST.filter((column) => (filled & cell(column, SOLVED_SHAPE.height - 1)) === 0n);
}

/** The position once the mover has played a column with room. */
export function after({ own, filled }: Position, column: number): Position {
  return { own: own ^ filled, filled: filled | (filled + cell(column, 0)) };
}

/** Whether playing this column makes a line. */
export function winsAtOnce(position: Position, column: number): boolean {
  const { own, filled } = after(position, column);
  const counters = own ^ filled;
  return [1n, 6n, 7n, 8n].some((step) => {
    const pairs = counters & (counters >> step);
    return (pairs & (pairs >> (2n * step))) !== 0n;
  });
}

/** A number that only this position and its mirror image have, and whether it is the image's. */
export function keyOf({ own, filled }: Position): { readonly key: number; readonly isMirrored: boolean } {
  const key = own + filled;
  let image = 0n;
  for (let shift = 0n; shift < 49n; shift += 7n) image = (image << 7n) | ((key >> shift) & LANE);
  return { key: Number(image < key ? image : key), isMirrored: image < key };
}
