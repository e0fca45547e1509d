import { forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { bothWays, graphOf } from '../map/graph';
import type { RiskMap } from '../map/types';
import { SPACING, type Point } from './types';

/** Points for a map that has only its borders: neighbours pull together, and everything else pushes apart. */
export function laidOut(map: RiskMap): Point[] {
  const graph = graphOf(map);
  const nodes = roughly(bothWays(graph));
  const links = graph.borders.map(({ from, to }) => ({ source: from, target: to }));
  // A large map has less time for each territory, and its rough start is nearer the mark.
  const ticks = Math.round(Math.min(Math.max(10_000 / nodes.length, 30), 300));
  // The largest also take far crowds as one more readily.
  const coarseness = nodes.length > 500 ? 1.8 : 0.9;
  forceSimulation(nodes)
    .stop()
    .alphaDecay(1 - 0.02 ** (1 / ticks))
    .force('borders', forceLink(links).distance(SPACING / 2))
    .force(
      'apart',
      forceManyBody()
        .strength(-4 * SPACING)
        .theta(coarseness),
    )
    .force('across', forceX().strength(0.02))
    .force('down', forceY().strength(0.05))
    .tick(ticks);
  return nodes;
}

/** Places each territory by its steps from four far ends of the map. Forces cannot undo the folds of a random start. */
function roughly(links: readonly (readonly number[])[]): { x: number; y: number }[] {
  const farthest = (steps: readonly number[]): number[] =>
    stepsFrom(links, steps.indexOf(Math.max(...steps)));
  const west = farthest(stepsFrom(links, 0));
  const east = farthest(west);
  const north = farthest(west.map((steps, place) => Math.min(steps, east[place])));
  const south = farthest(north.map((steps, place) => steps + Math.min(west[place], east[place])));
  return links.map((_, place) => ({
    x: (SPACING / 2) * (west[place] - east[place]) + 10 * Math.cos(place),
    y: (SPACING / 2) * (north[place] - south[place]) + 10 * Math.sin(place),
  }));
}

/** −1 for whatever cannot be reached. */
function stepsFrom(links: readonly (readonly number[])[], start: number): number[] {
  const steps = links.map((_, place): number => (place === start ? 0 : -1));
  const reached = [start];
  for (const place of reached) {
    for (const next of links[place].filter((some) => steps[some] < 0)) {
      steps[next] = steps[place] + 1;
      reached.push(next);
    }
  }
  return steps;
}
