import { quoted, type Faults } from './faults';
import { gather, numberIn, required, type Line, type Section } from './sections';
import type { ContinentEntry, MapDocument, TerritoryEntry } from './types';

/** Reads the sections of a Conquest file. A line that cannot be read is reported and left out. */
export function readConquest(sections: readonly Section[], faults: Faults): MapDocument {
  const gathered = gather(sections, ['map', 'continents', 'territories'], faults);
  if (!gathered.has('map')) faults.warn('no-map-section', 'There is no [Map] section.');
  return {
    header: (gathered.get('map') ?? []).map(({ text }) => splitAt(text, text.indexOf('='))),
    continents: required(gathered, 'Continents', faults).flatMap((line) => continentOn(line, faults)),
    territories: required(gathered, 'Territories', faults).flatMap((line) => territoryOn(line, faults)),
  };
}

/** A map as a Conquest file. */
export function writeConquest({ header, continents, territories }: MapDocument): string {
  return [
    '[Map]',
    ...header.map(([key, value]) => `${key}=${value}`),
    '',
    '[Continents]',
    ...continents.map(({ name, bonus }) => `${name}=${bonus}`),
    '',
    '[Territories]',
    ...territories.map(({ name, x, y, continent, neighbours }) =>
      [name, x, y, continent, ...neighbours].join(','),
    ),
    '',
  ].join('\n');
}

/** A field as a continent's bonus, or null if it cannot be one. */
export function bonusIn(field: string | undefined): number | null {
  const bonus = numberIn(field);
  return bonus !== null && Number.isInteger(bonus) ? bonus : null;
}

function splitAt(text: string, at: number): [string, string] {
  return at < 0 ? [text, ''] : [text.slice(0, at).trim(), text.slice(at + 1).trim()];
}

function continentOn({ text, number }: Line, faults: Faults): ContinentEntry[] {
  const [name, rest] = splitAt(text, text.lastIndexOf('='));
  const [field, ...extra] = fieldsOf(rest);
  const bonus = extra.some(Boolean) ? null : bonusIn(field);
  if (name !== '' && bonus !== null) return [{ name, bonus, line: number }];
  faults.error('bad-continent-line', `${quoted(text)} should be a name, “=” and a whole number.`, number);
  return [];
}

function territoryOn({ text, number }: Line, faults: Faults): TerritoryEntry[] {
  const [name, across, down, continent, ...neighbours] = fieldsOf(text);
  const [x, y] = [numberIn(across), numberIn(down)];
  if (name !== '' && x !== null && y !== null && continent) {
    return [{ name, x, y, continent, neighbours: neighbours.filter(Boolean), line: number }];
  }
  faults.error(
    'bad-territory-line',
    `${quoted(text)} should be name, x, y, continent and then neighbours.`,
    number,
  );
  return [];
}

function fieldsOf(text: string): string[] {
  return text.split(',').map((field) => field.trim());
}
