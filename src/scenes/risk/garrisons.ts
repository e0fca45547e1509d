import Phaser from 'phaser';
import type { Board } from '../../logic/risk/board';
import type { Territory } from '../../logic/risk/map/types';
import { SANS } from '../palette';
import type { Studio } from '../studio';
import type { Atlas } from './atlas';
import { Badge, BADGE_SIZE } from './badge';
import type { Lens } from './lens';

const SMALLEST_GAP_FOR_NAMES = 34;
const NAME_WIDTH = 62;

/** Each territory's armies and name. They keep a readable size however the map is zoomed. */
export class Garrisons {
  readonly layer: Phaser.GameObjects.Container;
  readonly badges: readonly Badge[];
  private readonly names = new Map<Territory, Phaser.GameObjects.Text>();

  constructor(
    private readonly studio: Studio,
    private readonly atlas: Atlas,
    private readonly lens: Lens,
  ) {
    this.badges = atlas.land.anchors.map(() => new Badge(studio));
    this.layer = studio.scene.add.container(
      0,
      0,
      this.badges.map(({ sprite }) => sprite),
    );
  }

  /** The scale of a badge at rest. */
  get scale(): number {
    return Phaser.Math.Clamp(0.46 * this.lens.gap, 11, BADGE_SIZE) / BADGE_SIZE;
  }

  draw({ owners, armies }: Board): void {
    for (const [territory, badge] of this.badges.entries())
      badge.show(owners[territory], armies[territory]).sprite.setScale(this.scale);
  }

  follow(): void {
    const { lens, scale } = this;
    for (const [territory, { sprite }] of this.badges.entries()) {
      const anchor = this.atlas.land.anchors[territory];
      const { x, y } = lens.toStage(anchor);
      sprite.setPosition(x, y).setScale(scale).setVisible(lens.shows(anchor, -BADGE_SIZE));
      const name = this.names.get(territory);
      name?.setPosition(x, y + (name.originY === 0 ? 1 : -1) * this.nameOffset);
    }
  }

  /** Puts each name below its armies, or else above, leaving out those that would cover something. */
  arrangeNames(): void {
    const { Rectangle } = Phaser.Geom;
    const radius = (this.scale * BADGE_SIZE) / 2;
    const inView = [...this.badges.entries()].filter(([, { sprite }]) => sprite.visible);
    const taken = inView.map(
      ([, { sprite }]) => new Rectangle(sprite.x - radius, sprite.y - radius + 2, 2 * radius, 2 * radius - 4),
    );
    for (const name of this.names.values()) name.setVisible(false);
    if (this.lens.gap < SMALLEST_GAP_FOR_NAMES) return;

    for (const [territory, { sprite }] of inView) {
      const name = this.nameOf(territory).setScale(Phaser.Math.Clamp(this.lens.gap / 62, 0.76, 1));
      const isClear = (side: number): boolean => {
        name.setOrigin(0.5, side > 0 ? 0 : 1).setPosition(sprite.x, sprite.y + side * this.nameOffset);
        const box = Rectangle.Inflate(name.getBounds(), -1, -2);
        return !taken.some((other) => Rectangle.Overlaps(box, other)) && taken.push(box) > 0;
      };
      name.setVisible([1, -1].some(isClear));
    }
  }

  private get nameOffset(): number {
    return (this.scale * BADGE_SIZE) / 2;
  }

  private nameOf(territory: Territory): Phaser.GameObjects.Text {
    const known = this.names.get(territory);
    if (known) return known;
    const style = {
      font: `800 13px ${SANS}`,
      color: '#fff',
      stroke: '#12242cd9',
      strokeThickness: 3,
      align: 'center',
      wordWrap: { width: NAME_WIDTH },
      resolution: this.studio.density,
    };
    const text = this.atlas.map.territories[territory].name.replaceAll('_', ' ').slice(0, 40);
    const name = this.studio.scene.make.text({ text, style }, false).setLineSpacing(-5);
    this.names.set(territory, name);
    this.layer.addAt(name, 0);
    return name;
  }
}
