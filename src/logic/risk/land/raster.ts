import type { Territory } from '../map/types';
import { SEA, type Point } from './types';

/** A grid of small cells, each sea or part of a territory. Every kind of map is drawn by way of one. */
export class Raster {
  readonly cells: Int16Array;

  constructor(
    readonly columns: number,
    readonly rows: number,
    /** The side of a cell, in the land's units. */
    readonly cell: number,
  ) {
    this.cells = new Int16Array(columns * rows).fill(SEA);
  }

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

  private patches(): { territory: Territory; inside: number[]; outside: number }[] {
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
