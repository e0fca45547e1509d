import { bonusIn } from './conquest-format';
import { quoted } from '../../../text/words';
import { someOf, type Faults } from './faults';
import { withImageKey } from './kept';
import { gather, numberIn, required, type Line, type Section } from './sections';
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

function wordsOf({ text }: Line): string[] {
  return text.split(/\s+/);
}

// The format cannot hold a space, and writes an underscore for it. One at either end stays, since names are trimmed.
function spaced(name: string): string {
  return name.replace(/(?<=[^_])_+(?=[^_])/g, (run) => ' '.repeat(run.length));
}

function unreadLine({ text, number }: Line, code: UnreadLine['code'], message: string): UnreadLine {
  return { code, text, message, line: number };
}

function continentOn(line: Line): ContinentEntry | UnreadLine {
  const [name, field] = wordsOf(line);
  const bonus = bonusIn(field);
  if (bonus !== null) return { name: spaced(name), bonus, line: line.number };
  return unreadLine(line, 'bad-continent-line', `${quoted(line.text)} should be a name and a whole number.`);
}

function addCountry(
  line: Line,
  continents: readonly (ContinentEntry | UnreadLine | undefined)[],
  countries: Map<number, Country>,
): UnreadLine[] {
  const [first, name, ...rest] = wordsOf(line);
  const [id, continent, x, y] = [first, rest[0], rest[1] ?? '0', rest[2] ?? '0'].map(numberIn);
  if (id === null || continent === null || x === null || y === null)
    return [
      unreadLine(line, 'bad-territory-line', `${quoted(line.text)} should be id, name, continent, x and y.`),
    ];
  if (countries.has(id))
    return [
      unreadLine(
        line,
        'duplicate-territory',
        `${quoted(spaced(name))} has the number ${id}, which is taken.`,
      ),
    ];
  const listed = continents[continent - 1];
  const home = listed && 'name' in listed ? listed.name : `number ${continent}`;
  countries.set(id, { name: spaced(name), x, y, continent: home, neighbours: [], line: line.number });
  return [];
}

function addBorders(line: Line, countries: ReadonlyMap<number, Country>): UnreadLine[] {
  const words = wordsOf(line);
  const [from, ...others] = words.map((word) => countries.get(Number(word)));
  for (const other of others) if (other) from?.neighbours.push(other.name);
  const whose = from ? `, which ${quoted(from.name)} borders` : '';
  const unknown = words.filter((word) => !countries.has(Number(word)));
  if (unknown.length === 0) return [];
  return [unreadLine(line, 'unknown-neighbour', `No country has the number ${someOf(unknown)}${whose}.`)];
}
