import type { Seat } from '../../../match/rules';
import { COLOURS, isBomb, piecesOn } from '../board';
import { FUSE, ROOM_FOR_BOMB } from '../bombs';
import type { Move, State } from '../types';
import { BOMB, COUNTER, EMPTY, Grid } from './grid';

/** A packed move is its kind plus its column. */
export const Kind = { drop: 0, blitz: 16, bomb: 32 } as const;

/** One more than the largest packed move. */
export const MOVE_CODES = 48;

/** What `play` reports when it names no winning seat. */
export const Verdict = { open: -1, drawn: 2 } as const;

/** Packs a move into a number. */
export function pack({ kind, column }: Move): number {
  return Kind[kind] + column;
}

/** The move that a number stands for. */
export function unpack(move: number): Move {
  const kind = move >= Kind.bomb ? 'bomb' : move >= Kind.blitz ? 'blitz' : 'drop';
  return { kind, column: move - Kind[kind] };
}

/** The rules again, on a mutable grid, for speed. A test holds the two to the same answers. */
export class Position {
  readonly grid: Grid;
  readonly width: number;
  readonly height: number;
  turn: Seat;
  /** One bit for each special still held. */
  stock = 0;
  private readonly past: number[] = [];

  constructor(state: State) {
    this.grid = new Grid({ width: state.width, height: state.height, line: state.line });
    this.width = state.width;
    this.height = state.height;
    this.turn = state.turn;
    for (const { column, row, piece } of piecesOn(state)) {
      const code = isBomb(piece) ? BOMB + piece.fuse : COUNTER + COLOURS.indexOf(piece);
      this.grid.set(column * this.height + row, code);
    }
    for (const [seat, { blitz, bomb }] of state.stock.entries()) {
      if (blitz) this.stock |= stockBit(seat, Kind.blitz);
      if (bomb) this.stock |= stockBit(seat, Kind.bomb);
    }
  }

  get hasBomb(): boolean {
    return this.grid.bombs[0] >= 0 || this.grid.bombs[1] >= 0;
  }

  /** Whether a bomb goes off at the end of this turn, unless it is defused. */
  get blastIsDue(): boolean {
    const { bombs, cells } = this.grid;
    return (bombs[0] >= 0 && cells[bombs[0]] === BOMB + 1) || (bombs[1] >= 0 && cells[bombs[1]] === BOMB + 1);
  }

  holds(seat: Seat, kind: number): boolean {
    return (this.stock & stockBit(seat, kind)) !== 0;
  }

  /** The columns, as bits, in which this seat's counter would complete a line at once. */
  winningColumns(seat: Seat): number {
    const { heights, threats } = this.grid;
    let columns = 0;
    for (let column = 0; column < this.width; column++) {
      const row = heights[column];
      if (row < this.height && threats[2 * (column * this.height + row) + seat] > 0) columns |= 1 << column;
    }
    return columns;
  }

  /** Writes the legal moves into `moves`, dropping only in the columns given as bits; returns how many. */
  listMoves(moves: Int8Array, dropColumns: number): number {
    const blitz = this.holds(this.turn, Kind.blitz);
    const bomb = this.holds(this.turn, Kind.bomb) && this.grid.empties >= ROOM_FOR_BOMB;
    let count = 0;
    for (let column = 0; column < this.width; column++) {
      const filled = this.grid.heights[column];
      if (filled < this.height && dropColumns & (1 << column)) {
        moves[count++] = Kind.drop + column;
        if (bomb) moves[count++] = Kind.bomb + column;
      }
      if (blitz && filled > 0) moves[count++] = Kind.blitz + column;
    }
    return count;
  }

  /** Plays a legal move, and returns the winning seat or a `Verdict`. */
  play(move: number): number {
    const { grid, turn: seat } = this;
    const column = move % Kind.blitz;
    const kind = move - column;
    const bottom = column * this.height;
    this.past.push(grid.mark, this.stock);
    this.turn = 1 - seat;
    if (kind !== Kind.drop) this.stock &= ~stockBit(seat, kind);

    if (this.hasBomb) this.burnFuses();
    if (kind === Kind.blitz) {
      while (grid.heights[column] > 0) grid.set(bottom + grid.heights[column] - 1, EMPTY);
    } else {
      grid.set(bottom + grid.heights[column], kind === Kind.bomb ? BOMB + FUSE : COUNTER + seat);
    }
    if (grid.lines[seat] > 0) return seat;

    if (this.hasBomb) this.detonate(0);
    if (grid.lines[0] > 0) return grid.lines[1] > 0 ? Verdict.drawn : 0;
    if (grid.lines[1] > 0) return 1;
    return grid.empties === 0 ? Verdict.drawn : Verdict.open;
  }

  takeBack(): void {
    this.stock = this.past.pop() ?? 0;
    this.grid.rewind(this.past.pop() ?? 0);
    this.turn = 1 - this.turn;
  }

  /** Sets off the bombs with at most this much fuse, and lets the rest fall. */
  detonate(fuse: number): void {
    const { bombs, cells } = this.grid;
    let shaken = 0;
    for (let slot = 0; slot < bombs.length; slot++) {
      if (bombs[slot] >= 0 && cells[bombs[slot]] <= BOMB + fuse) shaken |= this.blast(bombs[slot]);
    }
    for (let column = 0; shaken !== 0; column++, shaken >>= 1) if (shaken & 1) this.settle(column);
  }

  private burnFuses(): void {
    const first = this.grid.bombs[0];
    const second = this.grid.bombs[1];
    if (first >= 0) this.grid.set(first, this.grid.cells[first] - 1);
    if (second >= 0) this.grid.set(second, this.grid.cells[second] - 1);
  }

  private blast(bomb: number): number {
    const { grid, height } = this;
    const x = (bomb / height) | 0;
    const y = bomb % height;
    let shaken = 0;
    grid.set(bomb, EMPTY);
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, this.width - 1); column++) {
      shaken |= 1 << column;
      for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
        const cell = column * height + row;
        if (grid.cells[cell] >= BOMB) shaken |= this.blast(cell);
        else if (grid.cells[cell] !== EMPTY) grid.set(cell, EMPTY);
      }
    }
    return shaken;
  }

  private settle(column: number): void {
    const { grid, height } = this;
    let floor = column * height;
    for (let cell = floor; cell < (column + 1) * height; cell++) {
      const code = grid.cells[cell];
      if (code === EMPTY) continue;
      if (cell !== floor) {
        grid.set(cell, EMPTY);
        grid.set(floor, code);
      }
      floor++;
    }
  }
}

function stockBit(seat: Seat, kind: number): number {
  return (kind / Kind.blitz) << (2 * seat);
}
