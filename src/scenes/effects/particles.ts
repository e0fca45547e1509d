import Phaser from 'phaser';
import type { Drawing, TextureBaker } from '../stage/texture-baker';
import type { Motion } from './motion';

// Colours are baked in, since the Canvas renderer cannot tint particles.

/** A soft ball of light or smoke. `colours` run from the centre out, and the last should be clear. */
export function glow(name: string, size: number, colours: readonly string[]): Drawing {
  const radius = size / 2;
  return {
    name,
    width: size,
    height: size,
    paint(pen) {
      const gradient = pen.createRadialGradient(radius, radius, 0, radius, radius, radius);
      for (const [index, colour] of colours.entries())
        gradient.addColorStop(index / (colours.length - 1), colour);
      pen.fillStyle = gradient;
      pen.fillRect(0, 0, size, size);
    },
  };
}

/** A jagged chip of something broken. */
export function shard(colour: string): Drawing {
  return {
    name: `shard-${colour}`,
    width: 24,
    height: 24,
    paint(pen) {
      pen.fillStyle = colour;
      pen.fill(new Path2D('M2 9 14 1l9 11-8 11-10-4z'));
      pen.fillStyle = 'rgb(255 255 255 / 30%)';
      pen.fill(new Path2D('M2 9 14 1l-1 11z'));
    },
  };
}

/** A scrap of paper. */
export function confetto(colour: string): Drawing {
  return {
    name: `confetto-${colour}`,
    width: 18,
    height: 10,
    paint(pen) {
      pen.fillStyle = colour;
      pen.fillRect(1, 1, 16, 8);
    },
  };
}

export const SPARK = glow('spark', 26, ['#fffbe6', '#ffd35c', '#ff8a2aaa', '#ff6a1a00']);

export interface Burst extends Omit<Phaser.Types.GameObjects.Particles.ParticleEmitterConfig, 'scale'> {
  readonly count: number;
  /** The particle's size at birth and at death, as a multiple of its drawing's. */
  readonly size: readonly [number, number];
  readonly spin?: boolean;
}

/** Throws particles from a point. They clean up after themselves, and reduced motion shows none. */
export function burst(
  where: { readonly baker: TextureBaker; readonly air: Phaser.GameObjects.Container },
  motion: Motion,
  drawing: Drawing,
  at: { readonly x: number; readonly y: number },
  { count, size, spin, ...config }: Burst,
): void {
  if (motion.reduced) return;
  const { baker, air } = where;
  const emitter = baker.scene.add.particles(0, 0, baker.texture(drawing), {
    ...config,
    emitting: false,
    timeScale: motion.speed,
    scale: { start: size[0] / baker.density, end: size[1] / baker.density },
    rotate: spin ? { start: 0, end: 900, random: true } : 0,
  });
  air.add(emitter);
  emitter.once(Phaser.GameObjects.Particles.Events.COMPLETE, () => queueMicrotask(() => emitter.destroy()));
  emitter.explode(count, at.x, at.y);
}
