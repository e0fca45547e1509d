import type Phaser from 'phaser';
import type { Plan } from '../../../../logic/games/risk/editor/plan';
import type { Viewport } from '../../../stage/stage-scene';
import type { Lens } from '../lens';
import { Sheet } from '../sheet';
import { paintPlan, type Backdrop } from './plan-art';

const OVERVIEW_SIDE = 1600;

/** The painted plan. A pan or zoom only moves its sharp picture over a coarser one of the whole paper. */
export class DrawingBoard {
  private readonly overview: Sheet;
  private readonly detail: Sheet;
  private paintOverview: (() => void) | null = null;

  constructor(
    scene: Phaser.Scene,
    private readonly viewport: Viewport,
  ) {
    this.overview = new Sheet(scene, OVERVIEW_SIDE, OVERVIEW_SIDE);
    this.detail = new Sheet(scene, viewport.width * viewport.ratio, viewport.height * viewport.ratio);
    for (const { image } of [this.overview, this.detail]) scene.add.existing(image);
  }

  /** Paints what is in view. The overview waits until a pan needs it. */
  paint(plan: Plan, backdrop: Backdrop | null, lens: Lens, selected: number | null): void {
    const { overview, detail } = this;
    const { scale } = lens.framing;
    detail.lay(lens.toLand({ x: 0, y: 0 }), scale * this.viewport.ratio, 1 / scale);
    detail.paint((brush) =>
      paintPlan(brush, plan, backdrop, detail.area, { foremost: plan.pins[selected ?? -1] }),
    );
    detail.follow(lens.framing);
    overview.image.setVisible(false);
    this.paintOverview = () => {
      const { width, height, spacing } = plan.paper;
      overview.lay(
        { x: -spacing, y: -spacing },
        OVERVIEW_SIDE / (Math.max(width, height) + 2 * spacing),
        1 / scale,
      );
      overview.paint((brush) => paintPlan(brush, plan, backdrop, overview.area, null));
    };
  }

  follow({ framing }: Lens): void {
    this.paintOverview?.();
    this.paintOverview = null;
    this.overview.image.setVisible(true);
    for (const sheet of [this.overview, this.detail]) sheet.follow(framing);
  }

  destroy(): void {
    for (const sheet of [this.overview, this.detail]) sheet.destroy();
  }
}
