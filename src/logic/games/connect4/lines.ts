import { isBomb, pieceAt, piecesOn, sameCell } from './board';
import type { Board, Cell, Colour, WinningLine } from './types';

/** The four ways in which a line can run, as steps in column and row. */
export const DIRECTIONS: readonly Cell[] = [
  { column: 1, row: 0 },
  { column: 0, row: 1 },
  { column: 1, row: 1 },
  { column: 1, row: -1 },
];

/** The cell that lies some steps from another. */
export function stepFrom(cell: Cell, direction: Cell, steps: number): Cell {
  return { column: cell.column + direction.column * steps, row: cell.row + direction.row * steps };
}

/** The unbroken runs that a counter of this colour would be part of in this cell, one per direction. */
export function runsThrough(board: Board, cell: Cell, colour: Colour): Cell[][] {
  return DIRECTIONS.map((direction) => {
    let first = 0;
    let last = 0;
    while (pieceAt(board, stepFrom(cell, direction, first - 1)) === colour) first--;
    while (pieceAt(board, stepFrom(cell, direction, last + 1)) === colour) last++;
    const run: Cell[] = [];
    for (let step = first; step <= last; step++) run.push(stepFrom(cell, direction, step));
    return run;
  });
}

/** Whether a counter of this colour in this cell would complete a line. */
export function completesLine(board: Board, cell: Cell, colour: Colour): boolean {
  return runsThrough(board, cell, colour).some((run) => run.length >= board.line);
}

/** Every winning line on the board, each once and at its full length. */
export function linesOn(board: Board): WinningLine[] {
  return piecesOn(board).flatMap(({ piece, ...cell }) => {
    if (isBomb(piece)) return [];
    return runsThrough(board, cell, piece)
      .filter((run) => run.length >= board.line && sameCell(run[0], cell))
      .map((cells) => ({ colour: piece, cells }));
  });
}
