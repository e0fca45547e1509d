import { expect, it } from 'vitest';
import { Lens } from '../../../src/scenes/games/risk/lens';

const land = {
  width: 1000,
  height: 500,
  anchors: [
    { x: 100, y: 100 },
    { x: 200, y: 100 },
  ],
};

it('opens on the whole map if that is legible, and else zoomed in', () => {
  expect(new Lens(land, 100, { width: 800, height: 600 }).opening(land.anchors)).toEqual({
    x: 0,
    y: 100,
    scale: 0.8,
  });
  expect(new Lens(land, 100, { width: 200, height: 300 }).opening(land.anchors).scale).toBe(0.39);
});

it('opens on land if the middle is sea', () => {
  const lens = new Lens(land, 100, { width: 200, height: 300 });
  lens.framing = lens.opening(land.anchors);
  expect(land.anchors.map((anchor) => lens.shows(anchor, 0))).toEqual([true, true]);
});

it('zooms about the pointer, and keeps the map on the stage', () => {
  const lens = new Lens(land, 100, { width: 800, height: 400 });
  const pointer = { x: 300, y: 150 };
  const under = lens.toLand(pointer);
  lens.framing = lens.dragged(pointer, pointer, 2);
  expect(lens.toStage(under)).toEqual(pointer);
  expect(lens.dragged(pointer, { x: 9000, y: 9000 }, 1)).toEqual({ x: 0, y: 0, scale: 1.6 });
  expect([0.001, 1000].map((by) => lens.dragged(pointer, pointer, by).scale)).toEqual([0.8, 2.4]);
});
