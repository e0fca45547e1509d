import type { Drawing } from '../../stage/texture-baker';

export type Side = 'attack' | 'defence';

export const DIE_SIZE = 44;

const COLOURS = { attack: ['#f2745a', '#c12f22', '#fff'], defence: ['#fffdf6', '#d9cdb0', '#26221b'] };

// Each pip but the middle one has a twin opposite it.
const PIP_PAIRS = [
  [1, -1],
  [1, 1],
  [1, 0],
];

export function die(side: Side, value: number): Drawing {
  return {
    name: `die-${side}-${value}`,
    width: DIE_SIZE + 12,
    height: DIE_SIZE + 12,
    paint(pen, density) {
      const [bright, shaded, pips] = COLOURS[side];
      const half = DIE_SIZE / 2;
      const light = pen.createLinearGradient(-half, -half, half, half);
      light.addColorStop(0, bright);
      light.addColorStop(1, shaded);
      pen.translate(half + 6, half + 6);
      pen.roundRect(-half, -half, DIE_SIZE, DIE_SIZE, 9);
      Object.assign(pen, {
        fillStyle: light,
        shadowColor: '#0009',
        shadowBlur: 4 * density,
        shadowOffsetY: 2 * density,
      }).fill();
      Object.assign(pen, { shadowColor: 'transparent', strokeStyle: '#fff4', lineWidth: 1.2 }).stroke();

      const pairs = PIP_PAIRS.slice(0, value >> 1).flatMap(([x, y]) => [
        [x, y],
        [-x, -y],
      ]);
      pen.fillStyle = pips;
      for (const [x, y] of value % 2 === 1 ? [[0, 0], ...pairs] : pairs) {
        pen.beginPath();
        pen.arc(11 * x, 11 * y, 4.1, 0, 2 * Math.PI);
        pen.fill();
      }
    },
  };
}
