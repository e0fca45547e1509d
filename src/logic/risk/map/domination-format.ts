import { bonusIn } from './conquest-format';
import { quoted, type Faults } from './faults';
import { gather, numberIn, required, type Line, type Section } from './sections';
import type { ContinentEntry, MapDocument, TerritoryEntry } from './types';

interface Country extends TerritoryEntry {
  readonly neighbours: string[];
}

/** Reads the sections of a Domination file, turning its numbers into names. */
export function readDomination(sections: readonly Section[], faults: Faults): MapDocument {
  const gathered = gather(sections, ['files', 'continents', 'countries', 'borders'], faults);
  const continents = required(gathered, 'continents', faults).map((line) => continentOn(line, faults));
  const countries = new Map<number, Country>();
  for (const line of required(gathered, 'countries', faults)) addCountry(line, continents, countries, faults);
  for (const line of required(gathered, 'borders', faults)) addBorders(line, countries, faults);
  return {
    header: (gathered.get('files') ?? []).map(wordsOf).map(([key, ...value]) => [key, value.join(' ')]),
    continents: continents.filter((continent) => continent !== null),
    territories: [...countries.values()],
  };
}

function wordsOf({ text }: Line): string[] {
  return text.split(/\s+/);
}

function continentOn(line: Line, faults: Faults): ContinentEntry | null {
  const [name, field] = wordsOf(line);
  const bonus = bonusIn(field);
  if (bonus !== null) return { name, bonus, line: line.number };
  faults.error(
    'bad-continent-line',
    `${quoted(line.text)} should be a name and a whole number.`,
    line.number,
  );
  return null;
}

function addCountry(
  line: Line,
  continents: readonly (ContinentEntry | null)[],
  countries: Map<number, Country>,
  faults: Faults,
): void {
  const [first, name, ...rest] = wordsOf(line);
  const [id, continent, x, y] = [first, rest[0], rest[1] ?? '0', rest[2] ?? '0'].map(numberIn);
  if (id === null || continent === null || x === null || y === null) {
    faults.error(
      'bad-territory-line',
      `${quoted(line.text)} should be id, name, continent, x and y.`,
      line.number,
    );
  } else if (countries.has(id)) {
    faults.error('duplicate-territory', `${quoted(name)} has the number ${id}, which is taken.`, line.number);
  } else {
    const home = continents[continent - 1]?.name ?? `number ${continent}`;
    countries.set(id, { name, x, y, continent: home, neighbours: [], line: line.number });
  }
}

function addBorders(line: Line, countries: ReadonlyMap<number, Country>, faults: Faults): void {
  const [from, ...others] = wordsOf(line).map((word) => {
    const country = countries.get(Number(word));
    if (!country)
      faults.error('unknown-neighbour', `No country has the number ${quoted(word)}.`, line.number);
    return country;
  });
  for (const other of others) if (other) from?.neighbours.push(other.name);
}
