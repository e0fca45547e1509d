import type { Territory } from '../map/types';
import { SEA, type Point } from './types';

/** A grid of small cells, each sea or part of a territory. Every kind of map is drawn by way of one. */
export class Raster {
  constructor(
    readonly columns: number,
    readonly rows: number,
    /** The side of a cell, in the land's units. */
    readonly cell: number,
    readonly cells: Int16Array = new Int16Array(columns * rows).fill(SEA),
  ) {}

  /** Beyond the grid there is sea. */
  at(column: number, row: number): Territory {
    return column < 0 || row < 0 || column >= this.columns || row >= this.rows
      ? SEA
      : this.cells[row * this.columns + column];
  }

  under({ x, y }: Point): Territory {
    return this.at(Math.floor(x / this.cell), Math.floor(y / this.cell));
  }

  centreOf(index: number): Point {
    return {
      x: ((index % this.columns) + 0.5) * this.cell,
      y: (Math.floor(index / this.columns) + 0.5) * this.cell,
    };
  }

  /** Sets every cell from its centre and what it holds now. */
  paint(territoryAt: (point: Point, now: Territory) => Territory): void {
    for (let index = 0; index < this.cells.length; index++)
      this.cells[index] = territoryAt(this.centreOf(index), this.cells[index]);
  }

  /** Fills a circle, which may be partly off the grid. */
  disc({ x, y }: Point, radius: number, territory: Territory): void {
    const { cell, columns, rows } = this;
    const last = Math.min(Math.floor((y + radius) / cell), rows - 1);
    for (let row = Math.max(Math.floor((y - radius) / cell), 0); row <= last; row++) {
      const half = Math.sqrt(Math.max(radius ** 2 - ((row + 0.5) * cell - y) ** 2, 0));
      const [from, to] = [x - half, x + half].map((end) =>
        Math.min(Math.max(Math.round(end / cell), 0), columns),
      );
      this.cells.fill(territory, row * columns + from, row * columns + to);
    }
  }

  /** Gives specks of land and of sea, smaller than an area, to what surrounds them. Nothing vanishes whole. */
  despeckle(area: number): void {
    const patches = this.patches().toSorted((a, b) => b.inside.length - a.inside.length);
    const kept = new Set<Territory>();
    for (const { territory, inside, outside } of patches) {
      const isSpeck = kept.has(territory) && inside.length * this.cell ** 2 < area;
      if (isSpeck) for (const index of inside) this.cells[index] = this.cells[outside];
      kept.add(territory);
    }
  }

  /** Spreads the territories from some cells, a cell at a time, over the sea that `isOpen`. Returns the cells taken. */
  spread(sources: readonly number[], steps: number, isOpen: (index: number) => boolean): number[] {
    const { cells, columns } = this;
    const taken: number[] = [];
    const take = (from: number, to: number): void => {
      if (cells[to] !== SEA || !isOpen(to)) return;
      cells[to] = cells[from];
      taken.push(to);
    };
    for (let step = 0, front = sources; step < steps && front.length > 0; step++) {
      const start = taken.length;
      for (const index of front) {
        if (index % columns > 0) take(index, index - 1);
        if (index % columns < columns - 1) take(index, index + 1);
        take(index, index - columns);
        take(index, index + columns);
      }
      front = taken.slice(start);
    }
    return taken;
  }

  /** The cells of land that have sea beside them. */
  shore(): number[] {
    const { cells, columns } = this;
    const shore: number[] = [];
    for (let index = 0; index < cells.length; index++) {
      const isWet =
        cells[index - 1] === SEA ||
        cells[index + 1] === SEA ||
        cells[index - columns] === SEA ||
        cells[index + columns] === SEA;
      if (isWet && cells[index] !== SEA) shore.push(index);
    }
    return shore;
  }

  /** The nearest cell to a point that passes a test, up to so many cells away. */
  find({ x, y }: Point, reach: number, passes: (index: number) => boolean): number | null {
    const column = Math.floor(x / this.cell);
    const row = Math.floor(y / this.cell);
    let best: { index: number | null; gap: number } = { index: null, gap: Infinity };
    for (let down = Math.max(row - reach, 0); down <= Math.min(row + reach, this.rows - 1); down++) {
      for (
        let across = Math.max(column - reach, 0);
        across <= Math.min(column + reach, this.columns - 1);
        across++
      ) {
        const index = down * this.columns + across;
        const gap = Math.hypot(across - column, down - row);
        if (gap < best.gap && passes(index)) best = { index, gap };
      }
    }
    return best.index;
  }

  /** Each piece of land or sea, with one cell that lies beside it. */
  patches(): { territory: Territory; inside: number[]; outside: number }[] {
    const { cells, columns } = this;
    const seen = new Uint8Array(cells.length);
    const patches = [];
    for (let start = 0; start < cells.length; start++) {
      if (seen[start]) continue;
      const patch = { territory: cells[start], inside: [start], outside: start };
      const visit = (next: number): void => {
        if (next < 0 || next >= cells.length) return;
        if (cells[next] !== patch.territory) {
          if (patch.outside === start || cells[next] !== SEA) patch.outside = next;
        } else if (!seen[next]) {
          seen[next] = 1;
          patch.inside.push(next);
        }
      };
      seen[start] = 1;
      for (const index of patch.inside) {
        visit(index - 1);
        visit(index + 1);
        visit(index - columns);
        visit(index + columns);
      }
      patches.push(patch);
    }
    return patches;
  }
}
