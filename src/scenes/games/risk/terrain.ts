import type Phaser from 'phaser';
import { distance, type Point } from '../../../logic/games/risk/land/types';
import type { Territory } from '../../../logic/games/risk/map/types';
import type { Box } from '../../stage/box';
import type { Motion } from '../../effects/motion';
import type { Atlas } from './atlas';
import { paintLand, paintShallows, paintTerritories, type Look } from './land-art';
import type { Framing, Lens } from './lens';
import { Sheet } from './sheet';

const SHALLOWS_SIDE = 1100;
const OVERVIEW_SIDE = 1800;

/**
 * The painted land. What is in view is painted pixel for pixel, and only changed territories are painted
 * again. A pan or zoom just moves that picture over a coarser one of the whole map, until it comes to rest.
 */
export class Terrain {
  readonly layer: Phaser.GameObjects.Container;
  private readonly shallows: Sheet;
  private readonly overview: Sheet;
  private readonly detail: Sheet;
  private readonly sweeps = new Set<Sheet>();
  private looks: readonly Look[] = [];
  private overviewLooks: readonly Look[] = [];
  private sharpAt: Framing | null = null;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly atlas: Atlas,
    private readonly lens: Lens,
    private readonly ratio: number,
  ) {
    this.shallows = this.wholeSheet(SHALLOWS_SIDE);
    this.shallows.paint(({ pen }) => paintShallows(pen, atlas));
    this.overview = this.wholeSheet(OVERVIEW_SIDE);
    this.detail = new Sheet(scene, lens.size.width * ratio, lens.size.height * ratio);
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

  /** Keeps up with the lens, at the cost of sharpness. */
  follow(): void {
    const isSharp = this.sharpAt === this.lens.framing;
    this.overview.image.setVisible(!isSharp);
    if (!isSharp) {
      this.repaint(this.overview, this.overviewLooks);
      this.overviewLooks = this.looks;
    }
    for (const sheet of [this.shallows, this.overview, this.detail, ...this.sweeps])
      sheet.follow(this.lens.framing);
  }

  /** Paints what is in view afresh, if the lens has moved. */
  sharpen(): void {
    const { lens, detail } = this;
    if (this.sharpAt === lens.framing) return;
    this.sharpAt = lens.framing;
    this.repaint(detail.lay(lens.toLand({ x: 0, y: 0 }), lens.framing.scale * this.ratio, this.pixel), []);
    this.follow();
  }

  /** A new owner's colour washes over a territory, from the side on which the attack came. */
  async sweep(motion: Motion, territory: Territory, owner: number, source: Point): Promise<void> {
    const look = { owner, mode: 'plain' } as const;
    const area = overlap(this.atlas.regions[territory].bounds, this.detail.area);
    if (area !== null) {
      const density = this.lens.framing.scale * this.ratio;
      const sheet = new Sheet(this.scene, area.width * density, area.height * density).lay(
        area,
        density,
        this.pixel,
      );
      this.sweeps.add(sheet);
      this.layer.add(sheet.image);
      sheet.follow(this.lens.framing);
      const reaches = this.atlas.regions[territory].rings.flat().map((point) => distance(point, source));
      const [near, far] = [Math.min(...reaches), Math.max(...reaches)];
      await motion.over(380, (progress) => {
        sheet.image.setAlpha(motion.reduced ? progress : 1);
        sheet.lay(area, density, this.pixel).paint((brush) => {
          const front = new Path2D();
          front.arc(
            source.x,
            source.y,
            motion.reduced ? far : near + (far - near) * progress,
            0,
            2 * Math.PI,
          );
          brush.pen.clip(front);
          paintTerritories(brush, this.atlas, new Map([[territory, look]]));
          brush.pen.clip(this.atlas.regions[territory].shape);
          Object.assign(brush.pen, { strokeStyle: '#fffc', lineWidth: 7 * brush.pixel }).stroke(front);
        });
      });
      this.sweeps.delete(sheet);
      sheet.destroy();
    }
    this.restyle(this.looks.with(territory, look));
  }

  destroy(): void {
    for (const sheet of [this.shallows, this.overview, this.detail, ...this.sweeps]) sheet.destroy();
    this.layer.destroy();
  }

  // Lines thin a little as the map shrinks, or a small map would be all outline.
  private get pixel(): number {
    return Math.min(Math.max(this.lens.gap / 55, 0.55), 1.25) / this.lens.framing.scale;
  }

  private wholeSheet(longestSide: number): Sheet {
    const { width, height } = this.atlas.land;
    const density = longestSide / Math.max(width, height);
    return new Sheet(this.scene, width * density, height * density).lay({ x: 0, y: 0 }, density, 1);
  }

  private repaint(sheet: Sheet, before: readonly Look[]): void {
    const { area } = sheet;
    const wanted = this.looks.map((look, territory) => {
      const isSame = before[territory]?.owner === look.owner && before[territory].mode === look.mode;
      return isSame || overlap(this.atlas.regions[territory].bounds, area) === null ? null : look;
    });
    if (before.length === 0) sheet.paint((brush) => paintLand(brush, this.atlas, wanted));
    else if (wanted.some(Boolean)) {
      const changed = new Map(
        wanted.flatMap((look, territory) => (look ? [[territory, look] as const] : [])),
      );
      sheet.paint((brush) => paintTerritories(brush, this.atlas, changed));
    }
  }
}

function overlap(a: Box, b: Box): Box | null {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [width, height] = [
    Math.min(a.x + a.width, b.x + b.width) - x,
    Math.min(a.y + a.height, b.y + b.height) - y,
  ];
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}
