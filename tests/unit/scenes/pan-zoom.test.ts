import { expect, it } from 'vitest';
import { PanZoom } from '../../../src/scenes/games/risk/pan-zoom';

const land = {
  width: 1000,
  height: 500,
  anchors: [
    { x: 100, y: 100 },
    { x: 200, y: 100 },
  ],
};

it('opens on the whole map if its armies can be told apart, and else zoomed in', () => {
  expect(new PanZoom(land, 100, { width: 800, height: 600 }).opening(land.anchors)).toEqual({
    x: 0,
    y: 100,
    scale: 0.8,
  });
  expect(
    [200, 120].map((width) => new PanZoom(land, 100, { width, height: 300 }).opening(land.anchors).scale),
  ).toEqual([0.2, 0.44]);
});

it('closes in on the action only where the map is too small to read', () => {
  const closeUp = (width) => new PanZoom(land, 100, { width, height: 300 }).closeUpOf(land.anchors)?.scale;
  expect([200, 600].map(closeUp)).toEqual([0.44, undefined]);
});

it('opens on land if the middle is sea', () => {
  const panZoom = new PanZoom(land, 100, { width: 120, height: 300 });
  panZoom.framing = panZoom.opening(land.anchors);
  expect(land.anchors.map((anchor) => panZoom.shows(anchor, 0))).toEqual([true, true]);
});

it('zooms about the pointer, and keeps the map on the stage', () => {
  const panZoom = new PanZoom(land, 100, { width: 800, height: 400 });
  const pointer = { x: 300, y: 150 };
  const under = panZoom.toLand(pointer);
  panZoom.framing = panZoom.dragged(pointer, pointer, 2);
  expect(panZoom.toStage(under)).toEqual(pointer);
  expect(panZoom.dragged(pointer, { x: 9000, y: 9000 }, 1)).toEqual({ x: 0, y: 0, scale: 1.6 });
  expect([0.001, 1000].map((by) => panZoom.dragged(pointer, pointer, by).scale)).toEqual([0.8, 2.4]);
});
