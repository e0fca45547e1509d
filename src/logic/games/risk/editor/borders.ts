import { accept, refuse, type Result } from '../../../result';
import { msg } from '../../../text/message';
import { quoted } from '../../../text/words';
import { nameKey } from '../map/resolve';
import { placeOf, placesOf, type Draft } from './draft';
import { changeTerritory } from './territories';

/** Which way a border runs, as seen from the first of its two territories. */
export type Way = 'both' | 'out' | 'in' | 'none';

/** Which way the border between two territories runs. */
export function wayBetween({ document }: Draft, from: number, to: number): Way {
  const leads = (a: number, b: number): boolean => {
    const key = nameKey(document.territories[b].name);
    return document.territories[a].neighbours.some((name) => nameKey(name) === key);
  };
  if (leads(from, to)) return leads(to, from) ? 'both' : 'out';
  return leads(to, from) ? 'in' : 'none';
}

/** Draws, turns or removes a border. A side that stays open keeps its place in the list. */
export function setBorder(draft: Draft, from: number, to: number, way: Way): Result<Draft> {
  const { territories } = draft.document;
  const twice = [from, to].find((end) => placeOf(territories, territories[end].name) !== end);
  if (twice !== undefined)
    return refuse(
      msg('Two territories are named {name}. Rename one first.', { name: quoted(territories[twice].name) }),
    );
  const there = setNeighbour(draft, from, territories[to].name, way === 'both' || way === 'out');
  return accept(setNeighbour(there, to, territories[from].name, way === 'both' || way === 'in'));
}

/** Lists a name among a territory's neighbours, once, or removes it. */
export function setNeighbour(draft: Draft, territory: number, name: string, isOpen: boolean): Draft {
  const { neighbours } = draft.document.territories[territory];
  const isIt = (other: string): boolean => nameKey(other) === nameKey(name);
  const place = neighbours.findIndex(isIt);
  const rest = neighbours.filter((other) => !isIt(other));
  return changeTerritory(draft, territory, {
    neighbours: isOpen ? rest.toSpliced(place < 0 ? rest.length : place, 0, name) : rest,
  });
}

/** What a territory lists as neighbours that are not: itself, and names that the map does not have. */
export function strayNeighbours({ document: { territories } }: Draft, territory: number): string[] {
  const places = placesOf(territories);
  return [...new Set(territories[territory].neighbours)].filter(
    (name) => (places.get(nameKey(name)) ?? territory) === territory,
  );
}
