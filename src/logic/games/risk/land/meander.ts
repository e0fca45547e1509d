import { createNoise2D } from 'simplex-noise';
import { Random } from '../../../match/random';
import type { Point } from './types';

const STEPS = 2 ** 30;

/** Pushes points about smoothly, so that straight borders wander like rivers. `reach` is the usual push. */
export function meander(seed: number, reach: number, octaves: number): (point: Point) => Point {
  const random = Random.fromSeed(seed);
  const [across, down] = [0, 1].map(() => createNoise2D(() => random.below(STEPS) / STEPS));
  return (point) => {
    let { x, y } = point;
    for (
      let octave = 0, push = reach, wave = 9 * reach;
      octave < octaves;
      octave++, push /= 2.1, wave /= 2.4
    ) {
      x += push * across(point.x / wave, point.y / wave);
      y += push * down(point.x / wave, point.y / wave);
    }
    return { x, y };
  };
}
