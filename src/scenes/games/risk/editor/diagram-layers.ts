import type Phaser from 'phaser';
import type { Diagram } from '../../../../logic/games/risk/editor/diagram';
import { isLarge } from '../../../../logic/games/risk/land/large';
import type { Viewport } from '../../../stage/stage-scene';
import { Job } from '../job';
import { MapCanvas } from '../map-canvas';
import type { PanZoom } from '../pan-zoom';
import { paintDiagram, type Backdrop } from './diagram-art';

const OVERVIEW_SIDE = 1600;
// A large map's overview is kept until its lines are this many times too thick or thin.
const STRETCH = 2;

interface Subject {
  readonly diagram: Diagram;
  readonly backdrop: Backdrop | null;
  readonly scale: number;
}

/** The painted diagram. A pan or zoom only moves its sharp picture over a coarser one of the whole paper. */
export class DiagramLayers {
  private readonly layer: Phaser.GameObjects.Container;
  private readonly overview: MapCanvas;
  private detail: MapCanvas;
  /** Where a large map is painted out of sight. */
  private spare: MapCanvas | null = null;
  private readonly jobs: Readonly<Record<'detail' | 'overview', Job>>;
  private subject: Subject | null = null;
  private overviewOf: Subject | null = null;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly viewport: Viewport,
  ) {
    this.layer = scene.add.container();
    this.overview = this.canvasOf(OVERVIEW_SIDE, OVERVIEW_SIDE);
    this.detail = this.viewCanvas();
    this.jobs = { detail: new Job(scene), overview: new Job(scene) };
  }

  get isPainting(): boolean {
    return this.jobs.detail.isRunning;
  }

  /** Paints what is in view. The overview waits until a pan needs it. */
  paint(diagram: Diagram, backdrop: Backdrop | null, lens: PanZoom, selected: number | null): void {
    const { framing } = lens;
    const isSliced = isLarge(diagram.markers.length);
    const canvas = isSliced ? (this.spare ??= this.viewCanvas()) : this.detail;
    const names = { foremost: diagram.markers[selected ?? -1] };
    this.jobs.detail.cancel();
    this.subject = { diagram, backdrop, scale: framing.scale };
    canvas.lay(lens.toLand({ x: 0, y: 0 }), framing.scale * this.viewport.ratio, 1 / framing.scale);
    const steps = canvas.painting(
      (brush) => paintDiagram(brush, diagram, backdrop, canvas.area, names),
      isSliced,
    );
    this.jobs.detail.start(steps, isSliced, () => {
      if (isSliced) [this.detail, this.spare] = [canvas, this.detail];
      for (const hidden of [this.overview, this.spare]) hidden?.image.setVisible(false);
      canvas.image.setVisible(true);
      canvas.follow(framing);
    });
  }

  follow({ framing }: PanZoom): void {
    this.jobs.detail.cancel();
    if (this.subject && !serves(this.overviewOf, this.subject)) this.paintOverview(this.subject);
    this.overview.image.setVisible(true);
    for (const sheet of [this.overview, this.detail]) sheet.follow(framing);
  }

  destroy(): void {
    for (const job of Object.values(this.jobs)) job.cancel();
    for (const sheet of [this.overview, this.detail, this.spare]) sheet?.destroy();
    this.layer.destroy();
  }

  private paintOverview(subject: Subject): void {
    const { overview } = this;
    const { diagram, backdrop, scale } = subject;
    const { width, height, spacing } = diagram.paper;
    const isSliced = isLarge(diagram.markers.length);
    this.overviewOf = subject;
    this.jobs.overview.cancel();
    overview.lay(
      { x: -spacing, y: -spacing },
      OVERVIEW_SIDE / (Math.max(width, height) + 2 * spacing),
      1 / scale,
    );
    const steps = overview.painting(
      (brush) => paintDiagram(brush, diagram, backdrop, overview.area, null),
      isSliced,
    );
    this.jobs.overview.start(steps, isSliced);
  }

  private viewCanvas(): MapCanvas {
    const { width, height, ratio } = this.viewport;
    return this.canvasOf(width * ratio, height * ratio);
  }

  private canvasOf(width: number, height: number): MapCanvas {
    const canvas = new MapCanvas(this.scene, width, height);
    this.layer.add(canvas.image.setVisible(false));
    return canvas;
  }
}

function serves(painted: Subject | null, { diagram, backdrop, scale }: Subject): boolean {
  if (painted?.diagram !== diagram || painted.backdrop !== backdrop) return false;
  const stretch = Math.max(painted.scale / scale, scale / painted.scale);
  return stretch <= (isLarge(diagram.markers.length) ? STRETCH : 1);
}
