import { bonusIn } from './conquest-format';
import type { Faults } from './faults';
import { withImageKey } from './pictures';
import { gather, numberIn, required, type FileLine, type Section } from './sections';
import type { ContinentEntry, MapDocument, TerritoryEntry, UnreadLine } from './types';

interface Country extends TerritoryEntry {
  readonly neighbours: string[];
}

/** Reads the sections of a Domination file, turning its numbers into names. */
export function readDomination(sections: readonly Section[], faults: Faults): MapDocument {
  const gathered = gather(sections, ['files', 'continents', 'countries', 'borders'], faults);
  const continents = required(gathered, 'continents', faults).map(continentOn);
  const countries = new Map<number, Country>();
  const unread = [
    ...continents.filter((entry) => 'code' in entry),
    ...required(gathered, 'countries', faults).flatMap((line) => addCountry(line, continents, countries)),
    ...required(gathered, 'borders', faults).flatMap((line) => addBorders(line, countries)),
  ];
  return {
    header: withImageKey(
      (gathered.get('files') ?? []).map(wordsOf).map(([key, ...value]) => [key, value.join(' ')]),
    ),
    continents: continents.filter((entry) => 'name' in entry),
    territories: [...countries.values()],
    unread,
  };
}

function wordsOf({ text }: FileLine): string[] {
  return text.split(/\s+/);
}

// The format cannot hold a space, and writes an underscore for it. One at either end stays, since names are trimmed.
function spaced(name: string): string {
  return name.replace(/(?<=[^_])_+(?=[^_])/g, (run) => ' '.repeat(run.length));
}

function unreadLine({ text, number }: FileLine, code: UnreadLine['code']): UnreadLine {
  return { code, text, line: number, format: 'domination' };
}

function continentOn(line: FileLine): ContinentEntry | UnreadLine {
  const [name, field] = wordsOf(line);
  const bonus = bonusIn(field);
  if (bonus !== null) return { name: spaced(name), bonus, line: line.number };
  return unreadLine(line, 'bad-continent-line');
}

function addCountry(
  line: FileLine,
  continents: readonly (ContinentEntry | UnreadLine | undefined)[],
  countries: Map<number, Country>,
): UnreadLine[] {
  const [first, name, ...rest] = wordsOf(line);
  const [id, continent, x, y] = [first, rest[0], rest[1] ?? '0', rest[2] ?? '0'].map(numberIn);
  if (id === null || continent === null || x === null || y === null)
    return [unreadLine(line, 'bad-territory-line')];
  if (countries.has(id))
    return [{ code: 'duplicate-territory', text: line.text, line: line.number, country: spaced(name) }];
  const listed = continents[continent - 1];
  // A continent that is not listed still needs a name in the map's text.
  const home = listed && 'name' in listed ? listed.name : `number ${continent}`;
  countries.set(id, { name: spaced(name), x, y, continent: home, neighbours: [], line: line.number });
  return [];
}

function addBorders(line: FileLine, countries: ReadonlyMap<number, Country>): UnreadLine[] {
  const words = wordsOf(line);
  const [from, ...others] = words.map((word) => countries.get(Number(word)));
  for (const other of others) if (other) from?.neighbours.push(other.name);
  const unknown = words.filter((word) => !countries.has(Number(word)));
  if (unknown.length === 0) return [];
  const unknownNumbers = unknown.join(' ');
  return [
    { code: 'unknown-neighbour', text: line.text, line: line.number, unknownNumbers, country: from?.name },
  ];
}
