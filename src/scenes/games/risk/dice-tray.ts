import Phaser from 'phaser';
import { pairsWon } from '../../../logic/games/risk/dice';
import type { Roll } from '../../../logic/games/risk/types';
import type { Motion } from '../../effects/motion';
import type { Drawing, TextureBaker } from '../../stage/texture-baker';
import { emblem } from './badge';
import { die, DIE_SIZE, type Side } from './die-art';

type Sprite = Phaser.GameObjects.Container;

interface Thrown {
  readonly sprite: Sprite;
  readonly side: Side;
  readonly value: number;
  readonly place: number;
  /** Null if the other side has no die to set against it. */
  readonly won: boolean | null;
}

/** A roll, and the colours of the attacker and the defender. */
export interface Cast extends Roll {
  readonly colours: readonly number[];
}

const PITCH = DIE_SIZE + 10;
const INDENT = 15;

export const TRAY_SIZE = { width: 3 * PITCH + 18 + 2 * INDENT, height: 2 * PITCH + 18 } as const;

const FELT: Drawing = {
  name: 'tray',
  ...TRAY_SIZE,
  paint(pen) {
    pen.roundRect(1, 1, TRAY_SIZE.width - 2, TRAY_SIZE.height - 2, 16);
    Object.assign(pen, { fillStyle: 'rgb(10 30 27 / 88%)', strokeStyle: '#ffffff2e' }).fill();
    pen.stroke();
  },
};

const CROSS: Drawing = {
  name: 'cross',
  width: DIE_SIZE,
  height: DIE_SIZE,
  paint(pen) {
    const cross = new Path2D('M33 3l8 8m0-8l-8 8');
    Object.assign(pen, { lineCap: 'round', strokeStyle: '#0a1e1b', lineWidth: 6 }).stroke(cross);
    Object.assign(pen, { strokeStyle: '#ffd35c', lineWidth: 3 }).stroke(cross);
  },
};

/** The attacker's dice above the defender's, highest first, so that each pair stands in a column. */
export class DiceTray {
  readonly layer: Sprite;

  constructor(private readonly baker: TextureBaker) {
    this.layer = baker.scene.add.container();
  }

  /** Shows a roll at rest, or nothing. */
  show(roll: Cast | null): void {
    this.layer.removeAll(true);
    if (roll) for (const thrown of this.lay(roll)) this.judge(thrown);
  }

  /** The dice tumble in, settle on the roll, pair off, and the losers are crossed out. */
  async throw(motion: Motion, roll: Cast): Promise<void> {
    const dice = this.lay(roll);
    await Promise.all(dice.map((thrown) => this.tumble(motion, thrown)));
    const clashes = dice.filter(({ won }) => won !== null && !motion.reduced);
    await Promise.all(
      clashes.map(({ sprite, side, place }) =>
        motion.tween({
          targets: sprite,
          y: sprite.y + (side === 'attack' ? 6 : -6),
          delay: 60 + 70 * place,
          duration: 70,
          yoyo: true,
        }),
      ),
    );
    for (const thrown of dice) this.judge(thrown);
  }

  private lay(roll: Cast): Thrown[] {
    const wins = pairsWon(roll);
    this.layer.removeAll(true).add(this.baker.sprite(FELT, 0, 0));
    for (const [row, colour] of roll.colours.entries()) {
      this.layer.add(
        this.baker.sprite(emblem(colour), 22 - TRAY_SIZE.width / 2, (row - 0.5) * PITCH).setScale(0.7),
      );
    }
    return (['attack', 'defence'] as const).flatMap((side) =>
      roll[side].map((value, place) => {
        const sprite = this.baker.sprite(
          die(side, value),
          (place - 1) * PITCH + INDENT,
          ((side === 'attack' ? -1 : 1) * PITCH) / 2,
        );
        this.layer.add(sprite);
        return {
          sprite,
          side,
          value,
          place,
          won: place < wins.length ? wins[place] === (side === 'attack') : null,
        };
      }),
    );
  }

  private async tumble(motion: Motion, { sprite, side, value, place }: Thrown): Promise<void> {
    if (motion.reduced) return motion.fade(sprite.setAlpha(0), 1, 300);
    const face = sprite.getAt<Phaser.GameObjects.Image>(0);
    const { x, y } = sprite;
    const way = side === 'attack' ? -1 : 1;
    const drift = Phaser.Math.Between(-10, 10);
    await motion.over(400 + 45 * place, (progress) => {
      const left = (1 - progress) ** 2;
      const facesToGo = Math.floor(7 * (1 - progress) ** 1.5);
      const hop = Math.abs(Math.sin(3 * Math.PI * progress)) * (1 - progress);
      face.setTexture(this.baker.texture(die(side, ((value - 1 + 5 * facesToGo) % 6) + 1)));
      sprite
        .setPosition(x + way * 24 * left, y + drift * left - 12 * hop)
        .setAngle(way * 560 * left)
        .setScale(1 + 0.3 * hop);
    });
  }

  private judge({ sprite, won }: Thrown): void {
    if (won !== true) sprite.setAlpha(won === null ? 0.3 : 0.6);
    if (won === false) this.layer.add(this.baker.sprite(CROSS, sprite.x, sprite.y));
  }
}
