import type Phaser from 'phaser';
import type { Box } from '../../stage/box';
import { batches, Job, type Steps } from './job';
import { paintLand, paintTerritories, type Brush, type Look } from './land-art';
import type { MapCanvas } from './map-canvas';
import type { MapGeometry } from './map-geometry';

// So few are repainted at once even on a large map, or a conquest would flicker as its animation ended.
const FEW = 12;

/** A canvas of land, which knows how each territory looks on it and repaints only those that change. */
export class LandSheet {
  private readonly job: Job;
  private wanted: readonly Look[] = [];
  /** Null until the whole of it has been painted. */
  private shown: Look[] | null = null;

  constructor(
    scene: Phaser.Scene,
    private readonly geometry: MapGeometry,
    readonly canvas: MapCanvas,
  ) {
    this.job = new Job(scene);
  }

  /** Paints a canvas that has just been laid. */
  paint(looks: readonly Look[], done?: () => void): void {
    const { canvas, geometry } = this;
    const inView = looks.map((look, territory) => (this.covers(territory) ? look : null));
    this.wanted = looks;
    this.shown = null;
    const steps = canvas.painting((brush) => paintLand(brush, geometry, inView), geometry.isLarge);
    this.job.start(steps, geometry.isLarge, () => {
      this.shown = [...looks];
      this.restyle(this.wanted);
      done?.();
    });
  }

  restyle(looks: readonly Look[]): void {
    const { canvas, geometry, shown } = this;
    const isUnderWay = this.job.isRunning && looks === this.wanted;
    this.wanted = looks;
    if (shown === null || isUnderWay) return;
    const changed = [...looks.entries()].filter(
      ([territory, { ground, mode }]) =>
        (shown[territory].ground !== ground || shown[territory].mode !== mode) && this.covers(territory),
    );
    this.job.cancel();
    if (changed.length === 0) return;
    const isSliced = geometry.isLarge && changed.length > FEW;
    const repaint = function* (brush: Brush): Steps {
      for (const batch of batches(changed, isSliced ? FEW : changed.length)) {
        paintTerritories(brush, geometry, new Map(batch));
        for (const [territory, look] of batch) shown[territory] = look;
        yield;
      }
    };
    this.job.start(canvas.painting(repaint, isSliced), isSliced);
  }

  /** Gives up any painting, after which it must be laid and painted afresh. */
  abandon(): void {
    this.job.cancel();
    this.shown = null;
  }

  destroy(): void {
    this.abandon();
    this.canvas.destroy();
  }

  private covers(territory: number): boolean {
    return overlap(this.geometry.regions[territory].bounds, this.canvas.area) !== null;
  }
}

export function overlap(a: Box, b: Box): Box | null {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}
