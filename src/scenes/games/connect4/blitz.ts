import Phaser from 'phaser';
import type { EventOf } from '../../../logic/games/connect4/types';
import { playSound } from '../../../platform/sound';
import type { Motion } from '../../effects/motion';
import { burst, glow } from '../../effects/particles';
import type { Drawing } from '../../stage/texture-baker';
import { CELL, HOVER_Y } from './layout';
import { patch } from './mark-art';
import type { Rack, Sprite } from './rack';

const CHARGE = glow('charge', 24, ['#ffffff', '#bfe9ff', '#6fb7ff90', '#5b45d600']);
const BEAM = { fill: 'rgb(205 236 255 / 62%)' };
const BOLT_WIDTH = 1.6 * CELL;

/** Lightning strikes down the column, and its pieces drop out through the bottom. */
export async function blitz(
  rack: Rack,
  motion: Motion,
  { column, cleared }: EventOf<'blitzed'>,
): Promise<void> {
  const { height } = rack.shape;
  const doomed = cleared.flatMap((_, row) => rack.take({ column, row }) ?? []);
  const middle = rack.centre({ column, row: (height - 1) / 2 });
  const beam = rack.show(rack.front, patch(1, height, BEAM), middle).setAlpha(0);
  if (motion.reduced) {
    playSound('blitz');
    await motion.fade(beam, 0.5, 150);
    return motion.fade([beam, ...doomed], 0, 350);
  }

  const token = rack.show(rack.front, rack.art.blitz, { x: middle.x, y: HOVER_Y });
  await motion.tween({ targets: token, scale: 1.25, duration: 130, ease: 'Back.easeIn' });
  playSound('blitz');
  for (const { x, y } of doomed) {
    burst(
      rack,
      motion,
      CHARGE,
      { x, y },
      { count: 12, size: [1.1, 0.2], speed: { min: 120, max: 480 }, lifespan: 420 },
    );
  }
  const length = height * CELL - HOVER_Y;
  const bolts = [0, 1].map((variant) =>
    rack.show(rack.front, bolt(length, variant), { x: middle.x, y: HOVER_Y + length / 2 }),
  );
  await Promise.all([
    motion.over(420, (time) => {
      for (const [variant, sprite] of bolts.entries()) {
        sprite.setAlpha(Math.floor(time * 3) % 2 === variant ? 1 - time ** 3 : 0);
      }
      beam.setAlpha(1 - time);
      token.setAlpha(1 - time).setScale(1.25 - time);
    }),
    motion.shake(rack.body, { x: 2, y: 7 }, 260),
    ...doomed.map((sprite, row) => dropOut(rack, motion, sprite, 170 + row * 28)),
  ]);
}

async function dropOut(rack: Rack, motion: Motion, sprite: Sprite, delay: number): Promise<void> {
  const { x } = sprite;
  const floor = (rack.shape.height + 0.9) * CELL;
  rack.inside.add(sprite);
  await motion.over(delay, (time) => sprite.setX(x + Math.sin(time * 30) * 4));
  await motion.tween({
    targets: sprite,
    y: floor,
    angle: Phaser.Math.Between(-120, 120),
    alpha: { value: 0, ease: 'Expo.easeIn' },
    duration: 140 * Math.sqrt((floor - sprite.y) / CELL),
    ease: 'Quad.easeIn',
  });
}

function bolt(length: number, variant: number): Drawing {
  return {
    name: `bolt-${variant}`,
    width: BOLT_WIDTH,
    height: length,
    paint(pen, density) {
      const path = new Path2D();
      const kinks = Math.round(length / 46);
      path.moveTo(BOLT_WIDTH / 2, 8);
      for (let kink = 1; kink <= kinks; kink++) {
        const swing = ((kink + variant) % 2 === 0 ? 1 : -1) * Phaser.Math.Between(8, 34);
        path.lineTo(BOLT_WIDTH / 2 + swing, (kink * (length - 12)) / kinks);
      }
      pen.lineCap = 'round';
      pen.shadowColor = '#6a8cff';
      pen.shadowBlur = 22 * density;
      for (const [colour, thickness] of [
        ['#8fd0ff', 15],
        ['#ffffff', 7],
      ] as const) {
        pen.strokeStyle = colour;
        pen.lineWidth = thickness;
        pen.stroke(path);
      }
    },
  };
}
