import { quoted, someOf, type Faults } from './faults';
import { bothWays, graphOf, reach } from './graph';
import type { Resolved } from './resolve';
import type { RiskMap, Territory } from './types';

/** Reports what is wrong with the shape of a map whose names have been matched up. */
export function validate(resolved: Resolved, faults: Faults): void {
  const { continents, territories } = resolved;
  if (continents.length === 0) faults.error('no-continents', 'The map has no continents.');
  if (territories.length === 0) faults.error('no-territories', 'The map has no territories.');
  if (territories.length === 1) faults.error('too-few-territories', 'A map needs at least two territories.');
  checkContinents(resolved, faults);
  if (territories.length === 0) return;
  checkRoutes(resolved, faults);
  checkPoints(resolved, faults);
}

/** Whether armies can get from every territory to every other. */
export function isPassable(map: RiskMap): boolean {
  const { exits, entrances } = graphOf(map);
  return [exits, entrances].every((links) => reach(links, 0).length === links.length);
}

function checkContinents({ map, continents, territories }: Resolved, faults: Faults): void {
  const graph = graphOf(map);
  const links = bothWays(graph);
  for (const [continent, { name, line }] of continents.entries()) {
    const members = graph.members[continent];
    const apart = outsideLargestPiece(links, members).map((territory) => territories[territory].name);
    if (members.length === 0)
      faults.error('empty-continent', `The continent ${quoted(name)} has no territories.`, line);
    if (apart.length > 0) {
      faults.error(
        'continent-not-connected',
        `The continent ${quoted(name)} is in pieces: no path inside it leads to ${someOf(apart)}.`,
        line,
      );
    }
  }
}

function checkRoutes({ map, territories }: Resolved, faults: Faults): void {
  const graph = graphOf(map);
  const named = (some: readonly Territory[]): string => someOf(some.map((index) => territories[index].name));
  for (const { from, to } of graph.borders.filter(({ oneWay }) => oneWay)) {
    faults.warn(
      'one-way-border',
      `${named([from])} borders ${named([to])}, but not the other way round.`,
      territories[from].line,
    );
  }

  const everything = [...territories.keys()];
  const apart = outsideLargestPiece(bothWays(graph), everything);
  if (apart.length > 0) {
    faults.error(
      'map-not-connected',
      `No border joins ${named(apart)} to the rest of the map.`,
      territories[apart[0]].line,
    );
    return;
  }
  for (const [links, verb] of [
    [graph.exits, 'entering'],
    [graph.entrances, 'leaving'],
  ] as const) {
    const reached = new Set(reach(links, 0));
    const cutOff = everything.filter((territory) => !reached.has(territory));
    if (cutOff.length === 0) continue;
    // Blame the smaller side: what cannot be entered from one side cannot be left from the other.
    const blameRest = cutOff.length > reached.size;
    const trapped = blameRest ? [...reached] : cutOff;
    const fault = blameRest === (verb === 'entering') ? 'leaving' : 'entering';
    faults.error(
      'one-way-trap',
      `One-way borders stop armies from ${fault} ${named(trapped)}.`,
      territories[trapped[0]].line,
    );
  }
}

function checkPoints({ territories }: Resolved, faults: Faults): void {
  if (territories.every(({ x, y }) => x === 0 && y === 0)) {
    return faults.warn(
      'all-zero-coordinates',
      'Every territory is at 0, 0, so the map will be laid out for you.',
    );
  }
  const taken = new Map<string, string>();
  for (const { name, x, y, line } of territories) {
    const first = taken.get(`${x},${y}`);
    if (first === undefined) taken.set(`${x},${y}`, name);
    else faults.warn('shared-coordinates', `${quoted(name)} is at the same point as ${quoted(first)}.`, line);
  }
}

function outsideLargestPiece(links: readonly Territory[][], members: readonly Territory[]): Territory[] {
  const left = new Set(members);
  let largest = new Set<Territory>();
  for (const start of left) {
    const piece = reach(links, start, (territory) => left.has(territory));
    for (const territory of piece) left.delete(territory);
    if (piece.length > largest.size) largest = new Set(piece);
  }
  return members.filter((territory) => !largest.has(territory));
}
