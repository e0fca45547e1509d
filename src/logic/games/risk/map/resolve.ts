import { msg, type Message } from '../../../text/message';
import { quoted } from '../../../text/words';
import { someOf, type Faults } from './faults';
import type { ContinentEntry, Header, MapDocument, RiskMap, TerritoryEntry } from './types';

/** The continent of a territory whose own is not in the map. */
export const NO_CONTINENT = -1;

/** A map with names turned into numbers, and the entries that it was made from. */
export interface Resolved {
  readonly map: RiskMap;
  readonly continents: readonly ContinentEntry[];
  readonly territories: readonly TerritoryEntry[];
}

/** What two spellings of one name share: letter case, and how an accent is composed, do not count. */
export function nameKey(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

/** What a header says under a key, which is given in lower case; empty if it says nothing. */
export function headerValue(header: Header, key: string): string {
  return header.find(([some]) => nameKey(some) === key)?.[1] ?? '';
}

/** Matches up a document's names, reporting those that are repeated or refer to nothing. */
export function resolve(document: MapDocument, name: string, faults: Faults): Resolved {
  const continents = new NameIndex(document.continents, 'continent', faults);
  const territories = new NameIndex(document.territories, 'territory', faults);
  const map = {
    name,
    wraps: nameKey(headerValue(document.header, 'wrap')) === 'yes',
    continents: continents.entries.map((entry) => ({ name: entry.name, bonus: entry.bonus })),
    territories: territories.entries.map((entry, self) => ({
      name: entry.name,
      x: entry.x,
      y: entry.y,
      continent: continentOf(entry, continents, faults),
      neighbours: neighboursOf(entry, self, territories, faults),
    })),
  };
  return { map, continents: continents.entries, territories: territories.entries };
}

class NameIndex<Entry extends ContinentEntry | TerritoryEntry> {
  readonly entries: Entry[] = [];
  private readonly places = new Map<string, number>();
  // A name is nearly always spelt as it was declared, and then it need not be normalised at each mention.
  private readonly declared = new Map<string, number>();

  constructor(written: readonly Entry[], kind: 'continent' | 'territory', faults: Faults) {
    for (const entry of written) {
      if (this.find(entry.name) === undefined) {
        this.places.set(nameKey(entry.name), this.entries.length);
        this.declared.set(entry.name, this.entries.length);
        this.entries.push(entry);
      } else faults.error(`duplicate-${kind}`, () => listedTwice(kind, entry.name), [entry]);
    }
  }

  find(name: string): number | undefined {
    return this.declared.get(name) ?? this.places.get(nameKey(name));
  }

  /** The name as it was declared, if this spelling differs from it in case. */
  respelt(name: string, place: number): string | null {
    const declared = this.entries[place].name;
    return declared === name || declared.normalize('NFC') === name.normalize('NFC') ? null : declared;
  }
}

function continentOf(entry: TerritoryEntry, continents: NameIndex<ContinentEntry>, faults: Faults): number {
  const { name, continent } = entry;
  const place = continents.find(continent);
  if (place === undefined) {
    faults.error(
      'unknown-continent',
      () =>
        msg('{name} is in {continent}, which is not a listed continent.', {
          name: quoted(name),
          continent: quoted(continent),
        }),
      [entry],
    );
    return NO_CONTINENT;
  }
  const declared = continents.respelt(continent, place);
  if (declared) faults.warn('continent-case-mismatch', () => takenFor(continent, declared), [entry]);
  return place;
}

function neighboursOf(
  entry: TerritoryEntry,
  self: number,
  territories: NameIndex<TerritoryEntry>,
  faults: Faults,
): number[] {
  const { name, neighbours } = entry;
  const found = new Set<number>();
  const unknown: string[] = [];
  for (const neighbour of neighbours) {
    const place = territories.find(neighbour);
    if (place === undefined) {
      unknown.push(neighbour);
      continue;
    }
    const declared = territories.respelt(neighbour, place);
    if (declared) faults.warn('neighbour-case-mismatch', () => takenFor(neighbour, declared), [entry]);
    if (place === self)
      faults.warn('self-loop', () => msg('{name} lists itself as a neighbour.', { name: quoted(name) }), [
        entry,
      ]);
    else if (found.has(place))
      faults.warn(
        'repeated-neighbour',
        () => msg('{name} lists {neighbour} twice.', { name: quoted(name), neighbour: quoted(neighbour) }),
        [entry],
      );
    else found.add(place);
  }
  if (unknown.length > 0) {
    faults.error(
      'unknown-neighbour',
      () =>
        msg('{name} borders {names}, which the map does not have.', {
          name: quoted(name),
          names: someOf(unknown),
        }),
      [entry],
    );
  }
  return [...found];
}

function listedTwice(kind: 'continent' | 'territory', name: string): Message {
  return kind === 'continent'
    ? msg('The continent {name} is listed twice.', { name: quoted(name) })
    : msg('The territory {name} is listed twice.', { name: quoted(name) });
}

function takenFor(written: string, declared: string): Message {
  return msg('{written} was taken for {declared}.', { written: quoted(written), declared: quoted(declared) });
}
