import { isBomb, piecesOn, sameCell } from './board';
import type { Blast, Board, Bomb, Cell, Colour, Fall, Placed, Shape } from './types';

/** Turns from a bomb's drop to its blast: the opponent's, the owner's, the opponent's. */
export const FUSE = 3;

/** Empty cells that a bomb needs, so that the board cannot fill before it goes off. */
export const ROOM_FOR_BOMB = FUSE + 1;

/** Every bomb on the board. */
export function bombsOn(board: Board): Placed<Bomb>[] {
  if (!hasBombs(board)) return [];
  return piecesOn(board).filter((placed): placed is Placed<Bomb> => isBomb(placed.piece));
}

/** The bottom-left and top-right cells of what a bomb would clear. */
export function blastArea({ width, height }: Shape, { column, row }: Cell): { from: Cell; to: Cell } {
  return {
    from: { column: Math.max(column - 1, 0), row: Math.max(row - 1, 0) },
    to: { column: Math.min(column + 1, width - 1), row: Math.min(row + 1, height - 1) },
  };
}

/** The board with every fuse one turn shorter. */
export function burnFuses<B extends Board>(board: B): B {
  if (!hasBombs(board)) return board;
  const columns = board.columns.map((stack) =>
    stack.some(isBomb) ? stack.map((piece) => (isBomb(piece) ? { fuse: piece.fuse - 1 } : piece)) : stack,
  );
  return { ...board, columns };
}

/** The blasts of these bombs and of any that they set off, in order. All happen before anything falls. */
export function blastsFrom(board: Board, bombs: readonly Cell[]): Blast[] {
  const chain = [...bombs];
  const blasts: Blast[] = [];
  let standing = piecesOn(board).filter((placed) => !chain.some((bomb) => sameCell(bomb, placed)));
  for (const bomb of chain) {
    const reached = standing.filter((placed) => reaches(bomb, placed));
    standing = standing.filter((placed) => !reaches(bomb, placed));
    chain.push(...reached.filter(({ piece }) => isBomb(piece)));
    const cleared = reached.filter((placed): placed is Placed<Colour> => !isBomb(placed.piece));
    blasts.push({ column: bomb.column, row: bomb.row, cleared });
  }
  return blasts;
}

/** The board once the blasts have cleared their cells and everything above has fallen. */
export function collapse<B extends Board>(board: B, blasts: readonly Cell[]): { board: B; falls: Fall[] } {
  const falls: Fall[] = [];
  const columns = board.columns.map((stack, column) => {
    const rows = [...stack.keys()].filter((row) => !blasts.some((blast) => reaches(blast, { column, row })));
    for (const [to, from] of rows.entries()) if (from !== to) falls.push({ column, from, to });
    return rows.map((row) => stack[row]);
  });
  return { board: { ...board, columns }, falls };
}

function reaches(bomb: Cell, cell: Cell): boolean {
  return Math.abs(bomb.column - cell.column) <= 1 && Math.abs(bomb.row - cell.row) <= 1;
}

function hasBombs({ columns }: Board): boolean {
  return columns.some((stack) => stack.some(isBomb));
}
