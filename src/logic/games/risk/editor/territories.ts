import { accept, refuse, type Result } from '../../../result';
import { msg, type Message } from '../../../text/message';
import { quoted } from '../../../text/words';
import type { Point } from '../land/types';
import { nameKey } from '../map/resolve';
import { MAP_LIMITS, type TerritoryEntry } from '../map/types';
import { fieldFault } from '../map/write-map';
import { placeOf, revised, unusedName, type Draft, type NumberedName } from './draft';

/** Adds a territory, last in the list, with a name of its own. */
export function addTerritory(
  draft: Draft,
  point: Point,
  continent: string,
  numbered: NumberedName,
): Result<Draft> {
  const { territories } = withLayoutApplied(draft).document;
  if (territories.length >= MAP_LIMITS.territories)
    return refuse(
      msg('A map may have at most {limit, number, ::group-off} territories.', {
        limit: MAP_LIMITS.territories,
      }),
    );
  const mentioned = territories.flatMap(({ name, neighbours }) => [name, ...neighbours]);
  const name = unusedName(numbered, mentioned, territories.length + 1);
  const added = { name, ...onPaper(point), continent, neighbours: [] };
  return accept(revised({ ...draft, layout: null }, { territories: [...territories, added] }));
}

/** Moves a territory. */
export function moveTerritory(draft: Draft, territory: number, point: Point): Draft {
  return changeTerritory(withLayoutApplied(draft), territory, onPaper(point));
}

/** Renames a territory, and every border that leads to it. */
export function renameTerritory(draft: Draft, territory: number, name: string): Result<Draft> {
  const fault = namingFault('territory', draft.document.territories, territory, name);
  if (fault !== null) return refuse(fault);
  return accept(changeTerritory(rewriteMentions(draft, territory, [name]), territory, { name }));
}

/** Deletes a territory, with its borders. */
export function deleteTerritory(draft: Draft, territory: number): Draft {
  const { territories } = draft.document;
  const hasNamesake = placeOf(territories.toSpliced(territory, 1), territories[territory].name) >= 0;
  const { document } = hasNamesake ? draft : rewriteMentions(draft, territory, []);
  const layout = draft.layout?.toSpliced(territory, 1) ?? null;
  return revised({ ...draft, layout }, { territories: document.territories.toSpliced(territory, 1) });
}

/** Replaces some fields of a territory. */
export function changeTerritory(draft: Draft, territory: number, fields: Partial<TerritoryEntry>): Draft {
  const { territories } = draft.document;
  return revised(draft, {
    territories: territories.with(territory, { ...territories[territory], ...fields }),
  });
}

/** Why one of some territories or continents cannot have a name, or null if it can. */
export function namingFault(
  kind: 'territory' | 'continent',
  entries: readonly { readonly name: string }[],
  place: number,
  name: string,
): Message | null {
  const fault = fieldFault(kind, name);
  if (fault !== null || placeOf(entries.toSpliced(place, 1), name) < 0) return fault;
  return kind === 'territory'
    ? msg('There is already a territory named {name}.', { name: quoted(name) })
    : msg('There is already a continent named {name}.', { name: quoted(name) });
}

/** The draft with the points that are shown made the territories' own. */
export function withLayoutApplied(draft: Draft): Draft {
  const { layout, document } = draft;
  if (layout === null) return draft;
  const territories = document.territories.map((entry, place) => ({ ...entry, ...layout[place] }));
  return revised({ ...draft, layout: null }, { territories });
}

function onPaper({ x, y }: Point): Point {
  return { x: Math.max(Math.round(x), 0), y: Math.max(Math.round(y), 0) };
}

function rewriteMentions(draft: Draft, territory: number, replacement: readonly string[]): Draft {
  const { territories } = draft.document;
  const { name } = territories[territory];
  if (placeOf(territories, name) !== territory) return draft;
  const key = nameKey(name);
  return revised(draft, {
    territories: territories.map((entry) =>
      entry.neighbours.some((other) => nameKey(other) === key)
        ? {
            ...entry,
            neighbours: entry.neighbours.flatMap((other) => (nameKey(other) === key ? replacement : other)),
          }
        : entry,
    ),
  });
}
