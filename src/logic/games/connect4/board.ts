import type { Seat } from '../../match/rules';
import { msg, type Message } from '../../text/message';
import type { Board, Bomb, Cell, Colour, Piece, Placed, Shape } from './types';

/** Each seat's colour. */
export const COLOURS: readonly Colour[] = ['red', 'yellow'];

/** The sizes that a side of the board may have. */
export const SIDE = { min: 4, max: 12 } as const;

/** The lengths that a winning line may have. */
export const LINE = { min: 3, max: 6 } as const;

/** The other seat. */
export function opponentOf(seat: Seat): Seat {
  return 1 - seat;
}

/** Why a game cannot be played on this shape, or null if it can. */
export function shapeFault({ width, height, line }: Shape): Message | null {
  if (!within(width, SIDE)) return msg('The board must have {min} to {max} columns.', SIDE);
  if (!within(height, SIDE)) return msg('The board must have {min} to {max} rows.', SIDE);
  if (!within(line, LINE)) return msg('The line must be {min} to {max} counters long.', LINE);
  if (line > Math.max(width, height))
    return msg('A line of {line} does not fit on a {width}×{height} board.', { line, width, height });
  return null;
}

function within(value: number, { min, max }: { min: number; max: number }): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

/** Tells a bomb from a counter. */
export function isBomb(piece: Piece | undefined): piece is Bomb {
  return typeof piece === 'object';
}

/** What is in a cell; undefined if it is empty or off the board. */
export function pieceAt(board: Board, { column, row }: Cell): Piece | undefined {
  return board.columns[column]?.[row];
}

/** What a cell holds, in a word. */
export function contentOf(piece: Piece | undefined): Colour | 'bomb' | 'empty' {
  return isBomb(piece) ? 'bomb' : (piece ?? 'empty');
}

/** Whether two cells are the same one. */
export function sameCell(a: Cell, b: Cell): boolean {
  return a.column === b.column && a.row === b.row;
}

/** Every piece on the board, with its cell. */
export function piecesOn(board: Board): Placed[] {
  return board.columns.flatMap((stack, column) => stack.map((piece, row) => ({ column, row, piece })));
}

/** Where a piece dropped in this column would land, or null if the column is full. */
export function landingCell(board: Board, column: number): Cell | null {
  const row = board.columns[column].length;
  return row < board.height ? { column, row } : null;
}

/** How many cells hold nothing. */
export function emptyCells(board: Board): number {
  return board.columns.reduce((empty, stack) => empty + board.height - stack.length, 0);
}

/** The board with one more piece on top of a column. */
export function withPiece<B extends Board>(board: B, column: number, piece: Piece): B {
  return { ...board, columns: board.columns.with(column, [...board.columns[column], piece]) };
}
