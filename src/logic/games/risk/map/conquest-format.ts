import { msg } from '../../../text/message';
import type { Faults } from './faults';
import { gather, numberIn, required, type Section } from './sections';
import type { ContinentEntry, MapDocument, TerritoryEntry, UnreadLine } from './types';

/** Reads the sections of a Conquest file. */
export function readConquest(sections: readonly Section[], faults: Faults): MapDocument {
  const gathered = gather(sections, ['map', 'continents', 'territories'], faults);
  if (!gathered.has('map'))
    faults.warn('no-map-section', () => msg('There is no [{heading}] section.', { heading: 'Map' }));
  const continents = required(gathered, 'Continents', faults).map(({ text, number }) =>
    continentOn(text, number),
  );
  const territories = required(gathered, 'Territories', faults).map(({ text, number }) =>
    territoryOn(text, number),
  );
  return {
    header: (gathered.get('map') ?? []).map(({ text }) => splitAt(text, text.indexOf('='))),
    continents: continents.filter((entry) => 'name' in entry),
    territories: territories.filter((entry) => 'name' in entry),
    unread: [...continents, ...territories].filter((entry) => 'code' in entry),
  };
}

/** A line of the `[Continents]` section. */
export function continentOn(text: string, line?: number): ContinentEntry | UnreadLine {
  const [name, rest] = splitAt(text, text.lastIndexOf('='));
  const [field, ...extra] = fieldsOf(rest);
  const bonus = extra.some(Boolean) ? null : bonusIn(field);
  if (name !== '' && bonus !== null) return { name, bonus, line };
  return { code: 'bad-continent-line', text, line };
}

/** A line of the `[Territories]` section. */
export function territoryOn(text: string, line?: number): TerritoryEntry | UnreadLine {
  const [name, across, down, continent, ...neighbours] = fieldsOf(text);
  const x = numberIn(across);
  const y = numberIn(down);
  if (name !== '' && x !== null && y !== null && continent) {
    return { name, x, y, continent, neighbours: neighbours.filter(Boolean), line };
  }
  return { code: 'bad-territory-line', text, line };
}

/** A field as a continent's bonus, or null if it cannot be one. */
export function bonusIn(field: string | undefined): number | null {
  const bonus = numberIn(field);
  return bonus !== null && Number.isInteger(bonus) ? bonus : null;
}

function splitAt(text: string, at: number): [string, string] {
  return at < 0 ? [text, ''] : [text.slice(0, at).trim(), text.slice(at + 1).trim()];
}

function fieldsOf(text: string): string[] {
  return text.split(',').map((field) => field.trim());
}
