import { msg, type Message, type Value } from '../../../text/message';
import { colourOf } from '../colours';
import { drawable } from '../land/lanes';
import { distance, type Point } from '../land/types';
import type { Fault } from '../map/faults';
import type { Border } from '../map/graph';
import { leadsTo } from '../map/leads-to';
import { headerValue, nameKey, NO_CONTINENT } from '../map/resolve';
import type { Entry } from '../map/types';
import { placesOf, pointsOf, type Draft, type Paper } from './draft';

/** A territory, as the editor shows it. */
export interface Marker extends Point {
  readonly name: string;
  readonly continent: number;
  readonly colour: number;
  readonly isFaulty: boolean;
}

/** A draft, as the editor shows it. Territories keep their places in the document, repeated names and all. */
export interface Diagram {
  /** It grows, so that there is always room beyond the farthest territory. */
  readonly paper: Paper;
  readonly wraps: boolean;
  readonly markers: readonly Marker[];
  /** Where armies may go from each territory. */
  readonly exits: readonly ReadonlySet<number>[];
  readonly borders: readonly Border[];
  /** The borders that get a line, which is all of them unless the map is very dense. */
  readonly drawn: readonly Border[];
}

const ROOM_IN_SPACINGS = 1.2;
const HOLD_IN_GAPS = 0.4;
const NUDGE_IN_SPACINGS = 0.1;

/** What to draw for a draft with these errors. */
export function diagramOf(draft: Draft, errors: readonly Fault[]): Diagram {
  const { paper, document } = draft;
  const points = pointsOf(draft);
  const [continents, territories] = [document.continents, document.territories].map(placesOf);
  const faulty = new Set<Entry>(errors.flatMap(({ about = [] }) => about));
  const exits = document.territories.map(
    ({ neighbours }) =>
      new Set([...new Set(neighbours)].flatMap((name) => territories.get(nameKey(name)) ?? [])),
  );
  const borders = exits
    .flatMap((some, from) => [...some].map((to) => ({ from, to, oneWay: !exits[to].has(from) })))
    .filter(({ from, to, oneWay }) => oneWay || from < to);
  const reach = (axis: keyof Point): number =>
    Math.max(...points.map((point) => point[axis] + ROOM_IN_SPACINGS * paper.spacing));
  return {
    paper: { ...paper, width: Math.max(paper.width, reach('x')), height: Math.max(paper.height, reach('y')) },
    wraps: nameKey(headerValue(document.header, 'wrap')) === 'yes',
    markers: document.territories.map((entry, place) => {
      const { x, y } = points[place];
      const continent = continents.get(nameKey(entry.continent)) ?? NO_CONTINENT;
      return {
        x,
        y,
        name: entry.name,
        continent,
        colour: colourOf(document, continent),
        isFaulty: faulty.has(entry),
      };
    }),
    exits,
    borders,
    drawn: drawable(borders, points, paper.spacing),
  };
}

/** Each marker in words, for someone who cannot see the map. */
export function describeMarkers(
  { document }: Draft,
  { markers, borders }: Diagram,
): (Point & Record<'label' | 'about', Message>)[] {
  const exits = markers.map((): number[] => []);
  for (const { from, to, oneWay } of borders) {
    exits[from].push(to);
    if (!oneWay) exits[to].push(from);
  }
  return markers.map(({ x, y, name, continent, isFaulty }, place) => ({
    x,
    y,
    label: labelOf(name, document.continents[continent]?.name ?? msg('no continent'), isFaulty),
    about: leadsTo(exits[place], (other) => markers[other].name),
  }));
}

/** The territories that a fault is about: those that it names, or else those of the continent that it names. */
export function territoriesIn({ document }: Draft, { about = [] }: Fault): number[] {
  const named = new Set(about);
  const places = [...document.territories.keys()];
  const found = places.filter((place) => named.has(document.territories[place]));
  const continent = about.find((entry) => 'bonus' in entry);
  if (found.length > 0 || continent === undefined) return found;
  return places.filter((place) => nameKey(document.territories[place].continent) === nameKey(continent.name));
}

/** The nearest marker within reach of a point. */
export function markerAt({ markers }: Diagram, point: Point, reach: number): number | null {
  const gaps = markers.map((marker) => distance(marker, point));
  const least = Math.min(...gaps);
  return least <= reach ? gaps.indexOf(least) : null;
}

/** The marker that a finger takes hold of. Its reach shrinks in a crowd, or there would be nowhere left to pan from. */
export function markerHeld(diagram: Diagram, point: Point, reach: number): number | null {
  const { markers, paper } = diagram;
  const nearest = markerAt(diagram, point, reach);
  if (nearest === null) return null;
  const room = Math.min(...markers.toSpliced(nearest, 1).map((other) => distance(other, markers[nearest])));
  return distance(markers[nearest], point) <= HOLD_IN_GAPS * Math.max(room, paper.spacing) ? nearest : null;
}

/** The nearest place to a point at which there is room for another territory. */
export function roomNear({ markers, paper: { spacing } }: Diagram, { x, y }: Point): Point {
  // The seeds of a sunflower, which cover the plane evenly from the middle outwards.
  for (let seed = 0; ; seed++) {
    const radius = 0.4 * spacing * Math.sqrt(seed);
    const angle = seed * Math.PI * (3 - Math.sqrt(5));
    const point = { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    if (
      Math.min(point.x, point.y) > spacing / 2 &&
      markers.every((marker) => distance(marker, point) >= spacing)
    )
      return point;
  }
}

/** Where one press of a key moves a territory, in a direction. */
export function nudged({ markers, paper }: Diagram, territory: number, direction: Point): Point {
  const step = Math.ceil(NUDGE_IN_SPACINGS * paper.spacing);
  return { x: markers[territory].x + step * direction.x, y: markers[territory].y + step * direction.y };
}

/** The territories that one has a border with, either way, and all the others from the nearest on. */
export function neighboursIn(
  { markers, borders }: Diagram,
  territory: number,
): Record<'joined' | 'others', number[]> {
  const ends = new Set(
    borders.flatMap(({ from, to }) => (from === territory ? to : to === territory ? from : [])),
  );
  const rest = [...markers.keys()].filter((other) => other !== territory);
  const gap = (other: number): number => distance(markers[other], markers[territory]);
  return {
    joined: rest.filter((other) => ends.has(other)),
    others: rest.filter((other) => !ends.has(other)).toSorted((a, b) => gap(a) - gap(b)),
  };
}

function labelOf(name: string, continent: Value, isFaulty: boolean): Message {
  return isFaulty
    ? msg('{name}: {continent}, at fault', { name, continent })
    : msg('{name}: {continent}', { name, continent });
}
