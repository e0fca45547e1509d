import type Phaser from 'phaser';
import { SEAT_STYLES, shortCount } from '../../../logic/games/risk/colours';
import { t } from '../../../platform/language';
import { PALETTE, SANS } from '../../stage/palette';
import type { Drawing, TextureBaker } from '../../stage/texture-baker';

/** A badge's width at a scale of 1. */
export const BADGE_SIZE = 30;

// How much wider a badge is for a count of each length.
const STRETCH = [1, 1, 1, 1.28, 1.5];

/** A seat's symbol, lit from the top left. */
export function emblem(seat: number): Drawing {
  return {
    name: `emblem-${seat}`,
    width: 44,
    height: 44,
    paint(pen, density) {
      const shape = new Path2D(SEAT_STYLES[seat].shape);
      const light = pen.createLinearGradient(-12, -14, 8, 12);
      light.addColorStop(0, 'rgb(255 255 255 / 24%)');
      light.addColorStop(0.6, 'rgb(255 255 255 / 0%)');
      pen.translate(22, 22);
      Object.assign(pen, {
        shadowColor: 'rgb(0 0 0 / 50%)',
        shadowBlur: 3 * density,
        shadowOffsetY: 1.5 * density,
      });
      Object.assign(pen, { strokeStyle: PALETTE.paper, lineWidth: 3.4, lineJoin: 'round' }).stroke(shape);
      Object.assign(pen, { shadowColor: 'transparent', fillStyle: SEAT_STYLES[seat].badge }).fill(shape);
      Object.assign(pen, { fillStyle: light }).fill(shape);
    },
  };
}

/** A number of armies, on their owner's symbol. */
export class Badge {
  readonly sprite: Phaser.GameObjects.Container;
  owner = -1;
  armies = 0;
  private parts: {
    readonly plate: Phaser.GameObjects.Image;
    readonly figures: Phaser.GameObjects.Text;
  } | null = null;

  /** It is empty until first shown, since a picture of a map has hundreds that never are. */
  constructor(private readonly baker: TextureBaker) {
    this.sprite = baker.scene.make.container({}, false);
  }

  show(owner: number, armies: number): this {
    const { baker } = this;
    const count = t(shortCount(armies));
    this.owner = owner;
    this.armies = armies;
    const { plate, figures } = (this.parts ??= this.assemble());
    plate
      .setTexture(baker.texture(emblem(owner)))
      .setScale(STRETCH[Math.min(count.length, STRETCH.length - 1)] / baker.density, 1 / baker.density);
    figures.setText(count);
    return this;
  }

  private assemble(): NonNullable<Badge['parts']> {
    const { baker } = this;
    const style = { font: `800 17px ${SANS}`, color: '#fff', resolution: baker.density };
    const plate = baker.scene.make.image({ key: baker.texture(emblem(0)) }, false);
    const figures = baker.scene.make.text({ style }, false).setOrigin(0.5);
    this.sprite.add([plate, figures]);
    return { plate, figures };
  }
}
