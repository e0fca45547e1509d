import { encloses, outlinesOf, pairKey } from '../../src/logic/games/risk/land/outlines';
import { graphOf } from '../../src/logic/games/risk/map/graph';

/** Where a drawing and its map disagree. Two shapes touch if their outlines have a stretch in common. */
export function drawingFaults(map, land) {
  const outlines = outlinesOf(land);
  const drawn = new Set(land.lanes.map(({ from, to }) => pairKey(from, to)));
  const stretches = new Map();
  for (const [territory, rings] of outlines.entries()) {
    for (const ring of rings) {
      for (const [index, end] of ring.slice(1).entries()) {
        const [a, b] = [ring[index], end].map(({ x, y }) => `${x},${y}`);
        const other = stretches.get(`${b} ${a}`);
        if (a !== b && other !== undefined && other !== territory) drawn.add(pairKey(other, territory));
        stretches.set(`${a} ${b}`, territory);
      }
    }
  }
  const borders = new Set(graphOf(map).borders.map(({ from, to }) => pairKey(from, to)));
  return [
    ...[...drawn]
      .filter((pair) => !borders.has(pair))
      .map((pair) => `${String(pair)} look joined but are not`),
    ...[...borders].filter((pair) => !drawn.has(pair)).map((pair) => `${pair} are joined but do not look it`),
    ...land.anchors.flatMap((anchor, territory) =>
      encloses(outlines[territory], anchor) ? [] : [`${territory} has its armies outside it`],
    ),
  ];
}
