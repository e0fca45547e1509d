import Phaser from 'phaser';
import type { Board } from '../../../logic/games/risk/board';
import { titleHeight } from '../../../logic/games/risk/land/titles';
import { territoryName } from '../../../logic/games/risk/map/names';
import type { Territory } from '../../../logic/games/risk/map/types';
import { t } from '../../../platform/language';
import { SANS } from '../../stage/palette';
import type { TextureBaker } from '../../stage/texture-baker';
import { Badge, BADGE_SIZE } from './badge';
import { continentTitle } from './land-art';
import type { MapGeometry } from './map-geometry';
import type { PanZoom } from './pan-zoom';

const SMALLEST_GAP_FOR_NAMES = 34;
const NAME_WIDTH = 74;
// Below, above, to the right and to the left.
const NAME_ORIGINS = [
  [0.5, 0],
  [0.5, 1],
  [0, 0.5],
  [1, 0.5],
];

/** Each territory's armies and name. They keep a readable size however the map is zoomed. */
export class Garrisons {
  readonly layer: Phaser.GameObjects.Container;
  readonly badges: readonly Badge[];
  private readonly names = new Map<Territory, Phaser.GameObjects.Text>();

  constructor(
    private readonly baker: TextureBaker,
    private readonly geometry: MapGeometry,
    private readonly panZoom: PanZoom,
  ) {
    this.badges = geometry.land.anchors.map(() => new Badge(baker));
    this.layer = baker.scene.add.container(
      0,
      0,
      this.badges.map(({ sprite }) => sprite),
    );
  }

  /** The scale of a badge at rest. */
  get scale(): number {
    return Phaser.Math.Clamp(0.46 * this.panZoom.gap, 11, BADGE_SIZE) / BADGE_SIZE;
  }

  draw({ owners, armies }: Board): void {
    for (const [territory, badge] of this.badges.entries())
      badge.show(owners[territory], armies[territory]).sprite.setScale(this.scale);
  }

  follow(): void {
    const { panZoom, scale } = this;
    for (const [territory, { sprite }] of this.badges.entries()) {
      const anchor = this.geometry.land.anchors[territory];
      const { x, y } = panZoom.toStage(anchor);
      sprite.setPosition(x, y).setScale(scale).setVisible(panZoom.shows(anchor, -BADGE_SIZE));
      const name = this.names.get(territory);
      if (name) this.setBeside(name, sprite);
    }
  }

  /** Puts each name beside its armies, leaving out those that would cover something. */
  arrangeNames(): void {
    const { Rectangle } = Phaser.Geom;
    const { radius } = this;
    const inView = [...this.badges.entries()].filter(([, { sprite }]) => sprite.visible);
    const taken = inView.map(
      ([, { sprite }]) => new Rectangle(sprite.x - radius, sprite.y - radius + 1, 2 * radius, 2 * radius - 2),
    );
    taken.push(...this.titleBoxes());
    for (const name of this.names.values()) name.setVisible(false);
    if (this.panZoom.gap < SMALLEST_GAP_FOR_NAMES) return;

    for (const [territory, { sprite }] of inView) {
      const name = this.nameOf(territory).setScale(Phaser.Math.Clamp(this.panZoom.gap / 66, 0.76, 1));
      const boxAt = ([across, down]: readonly number[]): Phaser.Geom.Rectangle =>
        Rectangle.Inflate(this.setBeside(name.setOrigin(across, down), sprite).getBounds(), -1, -2);
      const isClear = (box: Phaser.Geom.Rectangle): boolean =>
        !taken.some((other) => Rectangle.Overlaps(box, other));
      // To one side, over someone else's land, a name would be taken for theirs.
      const isAtHome = ({ centerX: x, centerY: y }: Phaser.Geom.Rectangle): boolean =>
        Math.abs(x - sprite.x) < 1 ||
        (this.geometry.territoryAt(this.panZoom.toLand({ x, y }), 0, 0) ?? territory) === territory;
      const origin = NAME_ORIGINS.find((some) => isClear(boxAt(some)) && isAtHome(boxAt(some)));
      name.setVisible(origin !== undefined);
      if (origin) taken.push(boxAt(origin));
    }
  }

  /** A badge's radius at rest. */
  get radius(): number {
    return (this.scale * BADGE_SIZE) / 2;
  }

  private titleBoxes(): Phaser.Geom.Rectangle[] {
    const { geometry, panZoom } = this;
    const height = titleHeight(geometry.land) * panZoom.framing.scale;
    return geometry.land.titles.flatMap((point, continent) => {
      const width = 0.65 * height * continentTitle(geometry.map, continent).length;
      const middle = point && panZoom.toStage(point);
      return middle
        ? new Phaser.Geom.Rectangle(middle.x - width / 2, middle.y - 0.35 * height, width, 0.7 * height)
        : [];
    });
  }

  /** The name's origin says which side of the badge it is on. */
  private setBeside(
    name: Phaser.GameObjects.Text,
    { x, y }: Phaser.GameObjects.Container,
  ): Phaser.GameObjects.Text {
    return name.setPosition(
      x + (1 - 2 * name.originX) * this.radius,
      y + (1 - 2 * name.originY) * this.radius,
    );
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
      resolution: this.baker.density,
    };
    const text = shortName(t(territoryName(this.geometry.map, territory)));
    const name = this.baker.scene.make.text({ text, style }, false).setLineSpacing(-5);
    this.names.set(territory, name);
    this.layer.addAt(name, 0);
    return name;
  }
}

function shortName(name: string): string {
  return name
    .replaceAll('_', ' ')
    .replace(/^[^ ]{12,}$/, (word) => word.replaceAll('-', ' ').replace(/(?<=\p{L})\d+$/u, ' $&'))
    .replace('United States', 'U.S.')
    .replace(/^(?:(N)orth|(S)outh|(E)ast|(W)est)ern (?!U\.)/, '$1$2$3$4.\u00A0')
    .slice(0, 40);
}
