import type Phaser from 'phaser';
import { distance, type Point } from '../../../logic/games/risk/land/types';
import type { Territory } from '../../../logic/games/risk/map/types';
import type { Motion } from '../../effects/motion';
import type { Box } from '../../stage/box';
import { paintLand, paintShallows, paintTerritories, type Look } from './land-art';
import { MapCanvas } from './map-canvas';
import type { MapGeometry } from './map-geometry';
import type { Framing, PanZoom } from './pan-zoom';

const SHALLOWS_SIDE = 1100;
const OVERVIEW_SIDE = 1800;

/**
 * The painted land. What is in view is painted pixel for pixel, and only changed territories are painted
 * again. A pan or zoom just moves that picture over a coarser one of the whole map, until it comes to rest.
 */
export class Terrain {
  readonly layer: Phaser.GameObjects.Container;
  private readonly shallows: MapCanvas;
  private readonly overview: MapCanvas;
  private readonly detail: MapCanvas;
  private readonly sweeps = new Set<MapCanvas>();
  private looks: readonly Look[] = [];
  private overviewLooks: readonly Look[] = [];
  private sharpAt: Framing | null = null;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly geometry: MapGeometry,
    private readonly panZoom: PanZoom,
    private readonly ratio: number,
  ) {
    this.shallows = this.wholeCanvas(SHALLOWS_SIDE);
    this.shallows.paint(({ pen }) => paintShallows(pen, geometry));
    this.overview = this.wholeCanvas(OVERVIEW_SIDE);
    this.detail = new MapCanvas(scene, panZoom.size.width * ratio, panZoom.size.height * ratio);
    this.layer = scene.add.container(0, 0, [this.shallows.image, this.overview.image, this.detail.image]);
  }

  /** Shows exactly these looks, and nothing that an animation left behind. */
  draw(looks: readonly Look[]): void {
    for (const sweep of this.sweeps) sweep.destroy();
    this.sweeps.clear();
    this.restyle(looks);
  }

  restyle(looks: readonly Look[]): void {
    const before = this.looks;
    this.looks = looks;
    if (this.sharpAt === null) return this.sharpen();
    this.repaint(this.detail, before);
    if (this.overview.image.visible) this.follow();
  }

  /** Keeps up with a pan or zoom, at the cost of sharpness. */
  follow(): void {
    const isSharp = this.sharpAt === this.panZoom.framing;
    this.overview.image.setVisible(!isSharp);
    if (!isSharp) {
      this.repaint(this.overview, this.overviewLooks);
      this.overviewLooks = this.looks;
    }
    for (const canvas of [this.shallows, this.overview, this.detail, ...this.sweeps])
      canvas.follow(this.panZoom.framing);
  }

  /** Paints what is in view afresh, if the view has moved. */
  sharpen(): void {
    const { panZoom, detail } = this;
    if (this.sharpAt === panZoom.framing) return;
    this.sharpAt = panZoom.framing;
    this.repaint(
      detail.lay(panZoom.toLand({ x: 0, y: 0 }), panZoom.framing.scale * this.ratio, this.pixel),
      [],
    );
    this.follow();
  }

  /** A new owner's colour washes over a territory, from the side on which the attack came. */
  async sweep(motion: Motion, territory: Territory, owner: number, source: Point): Promise<void> {
    const look = { owner, mode: 'plain' } as const;
    const area = overlap(this.geometry.regions[territory].bounds, this.detail.area);
    if (area !== null) {
      const density = this.panZoom.framing.scale * this.ratio;
      const canvas = new MapCanvas(this.scene, area.width * density, area.height * density).lay(
        area,
        density,
        this.pixel,
      );
      this.sweeps.add(canvas);
      this.layer.add(canvas.image);
      canvas.follow(this.panZoom.framing);
      const reaches = this.geometry.regions[territory].rings.flat().map((point) => distance(point, source));
      const near = Math.min(...reaches);
      const far = Math.max(...reaches);
      await motion.over(380, (progress) => {
        canvas.image.setAlpha(motion.reduced ? progress : 1);
        canvas.lay(area, density, this.pixel).paint((brush) => {
          const front = new Path2D();
          front.arc(
            source.x,
            source.y,
            motion.reduced ? far : near + (far - near) * progress,
            0,
            2 * Math.PI,
          );
          brush.pen.clip(front);
          paintTerritories(brush, this.geometry, new Map([[territory, look]]));
          brush.pen.clip(this.geometry.regions[territory].shape);
          Object.assign(brush.pen, { strokeStyle: '#fffc', lineWidth: 7 * brush.pixel }).stroke(front);
        });
      });
      this.sweeps.delete(canvas);
      canvas.destroy();
    }
    this.restyle(this.looks.with(territory, look));
  }

  destroy(): void {
    for (const canvas of [this.shallows, this.overview, this.detail, ...this.sweeps]) canvas.destroy();
    this.layer.destroy();
  }

  // Lines thin a little as the map shrinks, or a small map would be all outline.
  private get pixel(): number {
    return Math.min(Math.max(this.panZoom.gap / 55, 0.55), 1.25) / this.panZoom.framing.scale;
  }

  private wholeCanvas(longestSide: number): MapCanvas {
    const { width, height } = this.geometry.land;
    const density = longestSide / Math.max(width, height);
    return new MapCanvas(this.scene, width * density, height * density).lay({ x: 0, y: 0 }, density, 1);
  }

  private repaint(canvas: MapCanvas, before: readonly Look[]): void {
    const { area } = canvas;
    const wanted = this.looks.map((look, territory) => {
      const isSame = before[territory]?.owner === look.owner && before[territory].mode === look.mode;
      return isSame || overlap(this.geometry.regions[territory].bounds, area) === null ? null : look;
    });
    if (before.length === 0) canvas.paint((brush) => paintLand(brush, this.geometry, wanted));
    else if (wanted.some(Boolean)) {
      const changed = new Map(
        wanted.flatMap((look, territory) => (look ? [[territory, look] as const] : [])),
      );
      canvas.paint((brush) => paintTerritories(brush, this.geometry, changed));
    }
  }
}

function overlap(a: Box, b: Box): Box | null {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}
