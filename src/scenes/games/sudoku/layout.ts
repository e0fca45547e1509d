import type { Candidate, Cell } from '../../../logic/games/sudoku/grid';
import type { Box, Point } from '../../stage/box';

/** Where the grid lies, in CSS pixels. */
export interface Layout {
  readonly cells: Box;
  /** The side of one cell. It is a whole number of device pixels, so that every line is sharp. */
  readonly unit: number;
  /** The paper around the grid, which has the numbers of the rows and columns. */
  readonly rim: number;
}

const LARGEST_UNIT = 86;

export function layOut(room: Box, ratio: number): Layout {
  const side = Math.min(room.width, room.height);
  const rim = Math.round(Math.min(Math.max(side / 32, 13), 22));
  const margin = Math.min(Math.max((side - 380) / 18, 3), 14);
  const snap = (length: number): number => Math.floor(length * ratio) / ratio;
  // An even number of device pixels, so that the middle of the board and of each cell is a whole one.
  const unit = 2 * snap(Math.min(Math.max((side - 2 * (rim + margin)) / 9, 2), LARGEST_UNIT) / 2);
  const [x, y] = [room.x + (room.width - 9 * unit) / 2, room.y + (room.height - 9 * unit) / 2].map(snap);
  return { cells: { x, y, width: 9 * unit, height: 9 * unit }, unit, rim };
}

export function centreOf({ cells, unit }: Layout, cell: Cell): Point {
  return { x: cells.x + ((cell % 9) + 0.5) * unit, y: cells.y + (Math.floor(cell / 9) + 0.5) * unit };
}

/** Where a note stands: each digit has its own ninth of the cell. */
export function noteAt(layout: Layout, { cell, digit }: Candidate): Point {
  const { x, y } = centreOf(layout, cell);
  const step = 0.29 * layout.unit;
  return { x: x + (((digit - 1) % 3) - 1) * step, y: y + (Math.floor((digit - 1) / 3) - 1) * step };
}

export function cellAt({ cells, unit }: Layout, { x, y }: Point): Cell | null {
  const column = Math.floor((x - cells.x) / unit);
  const row = Math.floor((y - cells.y) / unit);
  return Math.min(column, row) >= 0 && Math.max(column, row) < 9 ? 9 * row + column : null;
}
