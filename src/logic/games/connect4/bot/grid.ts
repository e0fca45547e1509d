import { mixSeed } from '../../../match/mix-seed';
import { DIRECTIONS, stepFrom } from '../lines';
import type { Shape } from '../types';

/** An empty cell. Counters are `COUNTER + seat`, and bombs are `BOMB + fuse`. */
export const EMPTY = 0;

/** The first of the two counter codes. */
export const COUNTER = 1;

/** The first of the bomb codes. */
export const BOMB = 3;

const CODES = 8;

// A window's tally packs its red, yellow and bomb counts into three octal digits.
const TALLY_STEP = [0, 1, 8, 64, 64, 64, 64];
const TALLIES = 512;

// What a window is worth to the only player in it, by how many counters it lacks.
const WINDOW_WORTH = [60, 14, 5, 2, 1, 1];

/** A mutable board for searching. Every write keeps the totals below up to date, and can be rewound. */
export class Grid {
  /** Column by column, from the bottom up. */
  readonly cells: Int8Array;
  readonly heights: Int8Array;
  /** At `2 * cell + seat`, how many lines a counter there would complete. */
  readonly threats: Int8Array;
  /** Finished lines, by seat. */
  readonly lines = new Int16Array(2);
  /** Cells that hold a bomb, or -1. There are never more than two. */
  readonly bombs = new Int16Array([-1, -1]);
  /** The worth of red's open windows, less yellow's. */
  balance = 0;
  empties: number;
  hashLow = 0;
  hashHigh = 0;

  // A window is any stretch of cells that could hold a line.
  private readonly windowsOf: Int16Array[];
  private readonly tallies: Int16Array;
  // The sum of a window's empty cells, which is the cell itself when only one is left.
  private readonly gaps: Int16Array;
  private readonly worth = new Int16Array(TALLIES);
  private readonly threatener = new Int8Array(TALLIES).fill(-1);
  private readonly finisher = new Int8Array(TALLIES).fill(-1);
  private readonly keys: Int32Array;
  private readonly trail: number[] = [];

  constructor(readonly shape: Shape) {
    const size = shape.width * shape.height;
    const windows = windowsIn(shape);
    this.cells = new Int8Array(size);
    this.heights = new Int8Array(shape.width);
    this.threats = new Int8Array(2 * size);
    this.empties = size;
    this.tallies = new Int16Array(windows.length);
    this.gaps = Int16Array.from(windows, (window) => window.reduce((sum, cell) => sum + cell));
    this.windowsOf = Array.from({ length: size }, (_, cell) =>
      Int16Array.from(windows.flatMap((window, index) => (window.includes(cell) ? [index] : []))),
    );
    this.keys = Int32Array.from({ length: 2 * CODES * size }, (_, index) => mixSeed(index));
    for (const seat of [0, 1]) {
      const step = TALLY_STEP[COUNTER + seat];
      for (let count = 1; count <= shape.line; count++) {
        this.worth[count * step] = WINDOW_WORTH[shape.line - count] * (seat === 0 ? 1 : -1);
      }
      this.threatener[(shape.line - 1) * step] = seat;
      this.finisher[shape.line * step] = seat;
    }
  }

  /** A point that `rewind` can return to. */
  get mark(): number {
    return this.trail.length;
  }

  set(cell: number, code: number): void {
    this.trail.push(cell * CODES + this.cells[cell]);
    this.write(cell, code);
  }

  rewind(mark: number): void {
    while (this.trail.length > mark) {
      const entry = this.trail.pop() ?? 0;
      this.write((entry / CODES) | 0, entry % CODES);
    }
  }

  private write(cell: number, code: number): void {
    const old = this.cells[cell];
    this.cells[cell] = code;
    this.hashLow ^= this.keys[2 * (cell * CODES + old)] ^ this.keys[2 * (cell * CODES + code)];
    this.hashHigh ^= this.keys[2 * (cell * CODES + old) + 1] ^ this.keys[2 * (cell * CODES + code) + 1];
    if (old >= BOMB) this.bombs[this.bombs[0] === cell ? 0 : 1] = -1;
    if (code >= BOMB) this.bombs[this.bombs[0] < 0 ? 0 : 1] = cell;

    const filled = Number(old === EMPTY) - Number(code === EMPTY);
    this.empties -= filled;
    this.heights[(cell / this.shape.height) | 0] += filled;
    const change = TALLY_STEP[code] - TALLY_STEP[old];
    if (change !== 0) this.retally(this.windowsOf[cell], change, filled * cell);
  }

  private retally(windows: Int16Array, change: number, closedGap: number): void {
    const { tallies, gaps, threats, lines, worth, threatener, finisher } = this;
    let gain = 0;
    for (let index = 0; index < windows.length; index++) {
      const window = windows[index];
      const before = tallies[window];
      const after = before + change;
      if (threatener[before] >= 0) threats[2 * gaps[window] + threatener[before]]--;
      if (finisher[before] >= 0) lines[finisher[before]]--;
      tallies[window] = after;
      gaps[window] -= closedGap;
      if (threatener[after] >= 0) threats[2 * gaps[window] + threatener[after]]++;
      if (finisher[after] >= 0) lines[finisher[after]]++;
      gain += worth[after] - worth[before];
    }
    this.balance += gain;
  }
}

function windowsIn({ width, height, line }: Shape): number[][] {
  const windows: number[][] = [];
  for (let column = 0; column < width; column++) {
    for (let row = 0; row < height; row++) {
      for (const direction of DIRECTIONS) {
        const cells = Array.from({ length: line }, (_, step) => stepFrom({ column, row }, direction, step));
        const end = cells[line - 1];
        if (end.column >= width || end.row < 0 || end.row >= height) continue;
        windows.push(cells.map((cell) => cell.column * height + cell.row));
      }
    }
  }
  return windows;
}
