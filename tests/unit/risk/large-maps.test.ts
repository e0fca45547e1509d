import fc from 'fast-check';
import { expect, it } from 'vitest';
import { diagramOf, markerHeld } from '../../../src/logic/games/risk/editor/diagram';
import { isLarge } from '../../../src/logic/games/risk/land/large';
import { distance, SPACING, usualGap } from '../../../src/logic/games/risk/land/types';
import { openedInEditor } from '../../support/maps';
import { builtIn, MAP_IDS } from '../../support/risk';

it('paints every built-in map in one go', () =>
  expect(MAP_IDS.filter((id) => isLarge(builtIn(id).territories.length))).toEqual([]));

it('finds the same usual gap as a comparison of every pair', () => {
  const coordinate = fc.integer({ min: -12, max: 12 });
  fc.assert(
    fc.property(fc.array(fc.record({ x: coordinate, y: coordinate }), { size: 'medium' }), (points) => {
      const gaps = points
        .map((point) => Math.min(...points.map((other) => distance(point, other) || Infinity)))
        .filter(Number.isFinite)
        .toSorted((a, b) => a - b);
      expect(usualGap(points)).toBe(gaps[gaps.length >> 1] ?? SPACING);
    }),
    { seed: 1 },
  );
});

it('lets a finger hold a lone territory from farther off than one in a crowd', () => {
  const lines = [100, 120, 140, 160, 400].map((x) => `T${x},${x},100,X`);
  const diagram = diagramOf(openedInEditor(`[Continents]\nX=1\n[Territories]\n${lines.join('\n')}`), []);
  const held = (x, y) => markerHeld(diagram, { x, y }, 22);
  expect([held(120, 105), held(120, 115), held(400, 115), held(400, 125)]).toEqual([1, null, 4, null]);
});
