import { msg, type Message } from '../../../text/message';
import { quoted } from '../../../text/words';
import { someOf, type Faults } from './faults';
import { bothWays, graphOf, reach } from './graph';
import type { Resolved } from './resolve';
import type { Entry, RiskMap, Territory, TerritoryEntry } from './types';

/** Reports what is wrong with the shape of a map whose names have been matched up. */
export function validate(resolved: Resolved, faults: Faults): void {
  const { continents, territories } = resolved;
  if (continents.length === 0) faults.error('no-continents', () => msg('The map has no continents.'));
  if (territories.length === 0) faults.error('no-territories', () => msg('The map has no territories.'));
  if (territories.length === 1)
    faults.error('too-few-territories', () => msg('A map needs at least two territories.'));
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
  for (const [continent, entry] of continents.entries()) {
    const { name } = entry;
    const members = graph.members[continent];
    const apart = outsideLargestPiece(links, members).map((territory) => territories[territory]);
    if (members.length === 0)
      faults.error(
        'empty-continent',
        () => msg('The continent {name} has no territories.', { name: quoted(name) }),
        [entry],
      );
    if (apart.length > 0) {
      faults.error(
        'continent-not-connected',
        () =>
          msg('The continent {name} is in pieces: no path inside it leads to {names}.', {
            name: quoted(name),
            names: someOf(apart.map((territory) => territory.name)),
          }),
        [entry, ...apart],
      );
    }
  }
}

function checkRoutes({ map, territories }: Resolved, faults: Faults): void {
  const graph = graphOf(map);
  const named = (some: readonly Territory[]): Message => someOf(some.map((index) => territories[index].name));
  const entries = (some: readonly Territory[]): Entry[] => some.map((index) => territories[index]);
  for (const { from, to } of graph.borders.filter(({ oneWay }) => oneWay)) {
    faults.warn(
      'one-way-border',
      () =>
        msg('{from} borders {to}, but not the other way round.', { from: named([from]), to: named([to]) }),
      entries([from, to]),
    );
  }

  const everything = [...territories.keys()];
  const apart = outsideLargestPiece(bothWays(graph), everything);
  if (apart.length > 0) {
    faults.error(
      'map-not-connected',
      () => msg('No border joins {names} to the rest of the map.', { names: named(apart) }),
      entries(apart),
    );
    return;
  }
  for (const links of [graph.exits, graph.entrances]) {
    const reached = new Set(reach(links, 0));
    const cutOff = everything.filter((territory) => !reached.has(territory));
    if (cutOff.length === 0) continue;
    // Blame the smaller side: what cannot be entered from one side cannot be left from the other.
    const blameRest = cutOff.length > reached.size;
    const trapped = blameRest ? [...reached] : cutOff;
    const cannotLeave = blameRest === (links === graph.exits);
    faults.error(
      'one-way-trap',
      () =>
        cannotLeave
          ? msg('One-way borders stop armies from leaving {names}.', { names: named(trapped) })
          : msg('One-way borders stop armies from entering {names}.', { names: named(trapped) }),
      entries(trapped),
    );
  }
}

function checkPoints({ territories }: Resolved, faults: Faults): void {
  if (territories.every(({ x, y }) => x === 0 && y === 0)) {
    return faults.warn('all-zero-coordinates', () =>
      msg('Every territory is at 0, 0, so the map will be laid out for you.'),
    );
  }
  const taken = new Map<string, TerritoryEntry>();
  for (const entry of territories) {
    const first = taken.get(`${entry.x},${entry.y}`);
    if (first === undefined) taken.set(`${entry.x},${entry.y}`, entry);
    else
      faults.warn(
        'shared-coordinates',
        () =>
          msg('{name} is at the same point as {other}.', {
            name: quoted(entry.name),
            other: quoted(first.name),
          }),
        [entry, first],
      );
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
