import { isBomb } from '../../../logic/games/connect4/board';
import type { Fall, Placed } from '../../../logic/games/connect4/types';
import { playSound } from '../../../platform/sound';
import type { Motion } from '../../effects/motion';
import { CELL, HOVER_Y } from './layout';
import { blastMark } from './marks';
import type { Rack, Sprite } from './rack';

const MS_FOR_ONE_CELL = 88;

/** A piece falls from above the rack into its cell. `landed` is called as it strikes. */
export async function dropPiece(
  rack: Rack,
  motion: Motion,
  { piece, ...cell }: Placed,
  landed?: () => void,
): Promise<void> {
  const sprite = rack.put(cell, piece);
  const rest = sprite.y;
  rack.inside.add(sprite.setY(HOVER_Y));
  await fallTo(motion, sprite, rest, landed);
  if (!isBomb(piece)) return;
  rack.front.add(sprite);
  const area = blastMark(rack, cell).setAlpha(0);
  rack.decals.add(area);
  await motion.fade(area, 1, 160);
}

/** Pieces fall into the gaps that a blast left. */
export async function settle(rack: Rack, motion: Motion, falls: readonly Fall[]): Promise<void> {
  const falling = falls.map((fall) => ({
    ...fall,
    sprite: rack.take({ column: fall.column, row: fall.from }),
  }));
  await Promise.all(
    falling.map(async ({ column, to, sprite }, index) => {
      if (sprite === undefined) return;
      rack.assign({ column, row: to }, sprite);
      const landed = index === 0 ? () => playSound('clatter') : undefined;
      if (motion.reduced) await motion.fade(sprite, 0, 140);
      await fallTo(motion, sprite, rack.centre({ column, row: to }).y, landed, 1.4);
    }),
  );
}

async function fallTo(
  motion: Motion,
  sprite: Sprite,
  y: number,
  landed?: () => void,
  slowness = 1,
): Promise<void> {
  if (motion.reduced) {
    landed?.();
    await motion.fade(sprite.setY(y).setAlpha(0), 1);
    return;
  }
  // Under gravity the time of a fall, and the speed of its rebound, go with the root of its height.
  const force = Math.sqrt((y - sprite.y) / CELL);
  await motion.tween({
    targets: sprite,
    y,
    duration: MS_FOR_ONE_CELL * force * slowness,
    ease: 'Quad.easeIn',
  });
  landed?.();
  await motion.tween({
    targets: sprite,
    y: y - 8 * force,
    duration: 45 * slowness,
    ease: 'Quad.easeOut',
    yoyo: true,
  });
}
