import type Phaser from 'phaser';
import type { Diagram } from '../../../../logic/games/risk/editor/diagram';
import type { Viewport } from '../../../stage/stage-scene';
import { MapCanvas } from '../map-canvas';
import type { PanZoom } from '../pan-zoom';
import { paintDiagram, type Backdrop } from './diagram-art';

const OVERVIEW_SIDE = 1600;

/** The painted diagram. A pan or zoom only moves its sharp picture over a coarser one of the whole paper. */
export class DiagramLayers {
  private readonly overview: MapCanvas;
  private readonly detail: MapCanvas;
  private paintOverview: (() => void) | null = null;

  constructor(
    scene: Phaser.Scene,
    private readonly viewport: Viewport,
  ) {
    this.overview = new MapCanvas(scene, OVERVIEW_SIDE, OVERVIEW_SIDE);
    this.detail = new MapCanvas(scene, viewport.width * viewport.ratio, viewport.height * viewport.ratio);
    for (const { image } of [this.overview, this.detail]) scene.add.existing(image);
  }

  /** Paints what is in view. The overview waits until a pan needs it. */
  paint(diagram: Diagram, backdrop: Backdrop | null, lens: PanZoom, selected: number | null): void {
    const { overview, detail } = this;
    const { scale } = lens.framing;
    detail.lay(lens.toLand({ x: 0, y: 0 }), scale * this.viewport.ratio, 1 / scale);
    detail.paint((brush) =>
      paintDiagram(brush, diagram, backdrop, detail.area, { foremost: diagram.markers[selected ?? -1] }),
    );
    detail.follow(lens.framing);
    overview.image.setVisible(false);
    this.paintOverview = () => {
      const { width, height, spacing } = diagram.paper;
      overview.lay(
        { x: -spacing, y: -spacing },
        OVERVIEW_SIDE / (Math.max(width, height) + 2 * spacing),
        1 / scale,
      );
      overview.paint((brush) => paintDiagram(brush, diagram, backdrop, overview.area, null));
    };
  }

  follow({ framing }: PanZoom): void {
    this.paintOverview?.();
    this.paintOverview = null;
    this.overview.image.setVisible(true);
    for (const sheet of [this.overview, this.detail]) sheet.follow(framing);
  }

  destroy(): void {
    for (const sheet of [this.overview, this.detail]) sheet.destroy();
  }
}
