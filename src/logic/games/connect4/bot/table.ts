import type { Position } from './position';

/** What a stored score says about the true one. */
export const Bound = { exact: 1, atLeast: 2, atMost: 3 } as const;

const SLOTS = 1 << 18;

/** Remembers searched positions, since many orders of moves lead to the same one. */
export class Table {
  readonly scores = new Int16Array(SLOTS);
  readonly depths = new Int8Array(SLOTS);
  readonly bounds = new Int8Array(SLOTS);
  readonly moves = new Int8Array(SLOTS);
  private readonly checks = new Int32Array(SLOTS);

  /** The slot that holds this position, or -1. */
  find(position: Position): number {
    const slot = slotOf(position);
    return this.bounds[slot] !== 0 && this.checks[slot] === position.grid.hashHigh ? slot : -1;
  }

  store(position: Position, depth: number, score: number, bound: number, move: number): void {
    const slot = slotOf(position);
    this.checks[slot] = position.grid.hashHigh;
    this.depths[slot] = depth;
    this.scores[slot] = score;
    this.bounds[slot] = bound;
    this.moves[slot] = move;
  }
}

// The same board with another turn or stock always gets another slot, so the check need not cover them.
function slotOf({ grid, turn, stock }: Position): number {
  return (grid.hashLow ^ (stock * 2 + turn)) & (SLOTS - 1);
}
