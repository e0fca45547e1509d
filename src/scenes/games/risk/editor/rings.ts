import type Phaser from 'phaser';
import type { Point } from '../../../../logic/games/risk/land/types';
import type { Motion } from '../../../effects/motion';
import { PALETTE } from '../../../stage/palette';
import { INK } from '../land-art';
import { FAULT } from './diagram-art';

/** What is picked out on the stage, in CSS pixels. */
export interface Ringed {
  readonly radius: number;
  readonly selected: Point | null;
  /** The territories of the fault that is being shown. */
  readonly highlighted: readonly Point[];
  /** A border that is being dragged out. */
  readonly newBorder: readonly [Point, Point] | null;
}

const [BRASS, DARK, RED] = [PALETTE.brass, INK, FAULT].map((colour) => parseInt(colour.slice(1), 16));

/** The rings that lie over the diagram. */
export class Rings {
  private readonly graphics: Phaser.GameObjects.Graphics;
  private ringed: Ringed = { radius: 0, selected: null, highlighted: [], newBorder: null };
  private slack = 0;

  constructor(scene: Phaser.Scene) {
    this.graphics = scene.add.graphics();
  }

  show(ringed: Ringed): void {
    this.ringed = ringed;
    const { radius, selected, highlighted, newBorder } = ringed;
    this.graphics.clear().lineStyle(22, RED, 0.35);
    for (const { x, y } of highlighted) this.graphics.strokeCircle(x, y, radius + 18 + this.slack);
    for (const [width, isEdge] of [
      [7, true],
      [3.5, false],
    ] as const) {
      this.graphics.lineStyle(width, isEdge ? DARK : RED);
      for (const { x, y } of highlighted) this.graphics.strokeCircle(x, y, radius + 5 + this.slack);
      this.graphics.lineStyle(width, isEdge ? DARK : BRASS);
      if (selected && highlighted.length === 0)
        this.graphics.strokeCircle(selected.x, selected.y, radius + 4);
      if (newBorder)
        this.graphics.lineBetween(newBorder[0].x, newBorder[0].y, newBorder[1].x, newBorder[1].y);
    }
  }

  /** The highlighted rings close in from afar, which draws the eye to them. */
  closeIn(motion: Motion): void {
    if (motion.reduced) return;
    void motion.over(450, (progress) => {
      this.slack = 70 * (1 - progress) ** 3;
      this.show(this.ringed);
    });
  }

  destroy(): void {
    this.graphics.destroy();
  }
}
