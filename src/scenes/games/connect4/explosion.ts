import Phaser from 'phaser';
import type { Blast, Bomb, Placed } from '../../../logic/games/connect4/types';
import { playSound } from '../../../platform/sound';
import type { Motion } from '../../effects/motion';
import { burst, glow, shard, SPARK } from '../../effects/particles';
import { CELL } from './layout';
import { ring } from './mark-art';
import { unmarkBlast } from './marks';
import { COUNTER_COLOURS } from './piece-art';
import type { Rack, Sprite } from './rack';

type Point = { readonly x: number; readonly y: number };

const FLASH = glow('flash', 260, ['#ffffff', '#fffbe0', '#ffd35ce0', '#ff7a1a70', '#ff5a1a00']);
const FLAME = glow('flame', 110, ['#fff0a8', '#ffab33e6', '#e8471480', '#b3230a00']);
const SMOKE = glow('smoke', 120, ['#4a4642c0', '#3b383680', '#2b292800']);
const SHOCK = ring('#fff1cf', 120, 7);
const WICK = { x: 42, y: -41 };
const CHAIN_DELAY = 190;

/** Each bomb's number drops by one, with a spit of sparks. */
export async function tick(rack: Rack, motion: Motion, bombs: readonly Placed<Bomb>[]): Promise<void> {
  playSound('tick');
  await Promise.all(
    bombs.map(async ({ piece, ...cell }) => {
      const sprite = rack.put(cell, piece);
      spit(rack, motion, sprite, 8);
      if (motion.reduced || piece.fuse === 0) return;
      await motion.tween({ targets: sprite, scale: 1.2, duration: 80, yoyo: true, ease: 'Quad.easeOut' });
    }),
  );
}

/** The fuse burns down, then each blast goes off just after the one that lit it. */
export async function explode(rack: Rack, motion: Motion, blasts: readonly Blast[]): Promise<void> {
  const first = rack.at(blasts[0]);
  playSound('fuse', motion.speed);
  if (first) await burnDown(rack, motion, first);
  await Promise.all(
    blasts.map(async (blast, index) => {
      if (index > 0) await motion.wait(index * CHAIN_DELAY);
      await detonate(rack, motion, blast);
    }),
  );
}

async function burnDown(rack: Rack, motion: Motion, bomb: Sprite): Promise<void> {
  if (motion.reduced) return motion.wait(250);
  const heat = rack.show(rack.front, FLAME, bomb).setAlpha(0);
  let spits = 0;
  await motion.over(360, (progress) => {
    bomb.setScale(1 + 0.35 * progress ** 2).setAngle(Math.sin(progress * 42) * 9 * progress);
    heat.setAlpha(0.85 * progress ** 2).setScale(1.3 * bomb.scale);
    if (progress * 4 > spits) spit(rack, motion, bomb, 5 + spits++);
  });
  heat.destroy();
}

async function detonate(rack: Rack, motion: Motion, blast: Blast): Promise<void> {
  const centre = rack.centre(blast);
  const doomed = [blast, ...blast.cleared].flatMap((cell) => rack.take(cell) ?? []);
  playSound('boom');
  unmarkBlast(rack, blast);
  if (motion.reduced) return motion.fade(doomed, 0, 400);

  doomed.shift()?.destroy();
  throwDebris(rack, motion, blast);
  for (const counter of doomed) void hurl(rack, motion, counter, centre);
  const flash = rack.show(rack.front, FLASH, centre).setScale(1.3);
  const shock = rack.show(rack.front, SHOCK, centre).setScale(0.3);
  await Promise.all([
    motion.tween({ targets: flash, scale: 2.6, alpha: 0, duration: 320, ease: 'Quad.easeIn' }),
    motion.tween({ targets: shock, scale: { value: 3, ease: 'Cubic.easeOut' }, alpha: 0, duration: 460 }),
    motion.shake(rack.body, { x: 15, y: 10 }, 440),
  ]);
}

function throwDebris(rack: Rack, motion: Motion, blast: Blast): void {
  const centre = rack.centre(blast);
  const fading = { alpha: { start: 1, end: 0, ease: 'Quad.easeIn' } };
  const range = (min: number, max: number): { min: number; max: number } => ({ min, max });
  burst(rack, motion, SMOKE, centre, {
    count: 12,
    size: [0.8, 2.2],
    speed: range(60, 210),
    gravityY: -160,
    lifespan: range(550, 950),
    alpha: { start: 0.75, end: 0 },
  });
  burst(rack, motion, FLAME, centre, {
    count: 20,
    size: [1.5, 0.4],
    speed: range(90, 430),
    lifespan: range(260, 480),
    ...fading,
  });
  burst(rack, motion, SPARK, centre, {
    count: 46,
    size: [1.1, 0.2],
    speed: range(350, 1050),
    gravityY: 900,
    lifespan: range(350, 800),
  });

  const chips = {
    size: [1.1, 0.6],
    speed: range(220, 700),
    gravityY: 1900,
    lifespan: range(500, 850),
    spin: true,
    ...fading,
  } as const;
  burst(rack, motion, shard('#30333b'), centre, { count: 10, ...chips });
  for (const { piece, ...cell } of blast.cleared) {
    burst(rack, motion, shard(COUNTER_COLOURS[piece]), rack.centre(cell), { count: 6, ...chips });
  }
}

/** A counter is blown out of the rack, towards the viewer, and tumbles away. */
function hurl(rack: Rack, motion: Motion, counter: Sprite, from: Point): Promise<void> {
  const { x, y } = counter;
  const across = (x - from.x) * Phaser.Math.FloatBetween(1.8, 3) + Phaser.Math.Between(-50, 50);
  const up = (y - from.y) * 1.5 - Phaser.Math.FloatBetween(2.2, 3.4) * CELL;
  const spin = Phaser.Math.Between(-480, 480);
  rack.front.add(counter);
  return motion.over(620, (time) => {
    counter.setPosition(x + across * time, y + up * time + 4.6 * CELL * time ** 2).setAngle(spin * time);
    counter.setScale(1 + 0.45 * time, (1 + 0.45 * time) * Math.cos(time * 5)).setAlpha(1 - time ** 3);
  });
}

function spit(rack: Rack, motion: Motion, bomb: Sprite, count: number): void {
  const wick = { x: bomb.x + WICK.x * bomb.scale, y: bomb.y + WICK.y * bomb.scale };
  burst(rack, motion, SPARK, wick, {
    count,
    size: [0.7, 0.1],
    speed: { min: 80, max: 280 },
    gravityY: 500,
    lifespan: 320,
  });
}
