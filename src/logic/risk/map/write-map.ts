import { accept, refuse, type Result } from '../../result';
import { encodeText } from '../../text/encode';
import { quoted } from '../../text/words';
import { isContent } from './sections';
import { MAP_LIMITS, type MapDocument } from './types';

/** What a piece of text is to be in a Conquest file. */
export type Field = 'territory' | 'continent' | 'key' | 'value';

interface Written {
  readonly text: string;
  readonly line?: number;
}

/** A map as the text of a Conquest file. Lines that could not be read go back as they were. */
export function writeConquest(document: MapDocument): Result<string> {
  const { header, continents, territories, unread } = document;
  const sections = {
    Map: header.map(([key, value]) => ({ name: key, text: `${key}=${value}`, fits: !key.includes('=') })),
    Continents: continents.map(({ name, bonus, line }) => ({
      line,
      name,
      text: `${name}=${bonus}`,
      fits: !name.includes(','),
    })),
    Territories: territories.map(({ name, x, y, continent, neighbours, line }) => ({
      line,
      name,
      text: [name, plain(x), plain(y), continent, ...neighbours].join(),
      fits: !name.includes(','),
    })),
  };
  const misfit = Object.values(sections)
    .flat()
    .find(({ text, fits }) => !fits || !isContent(text));
  if (misfit)
    return refuse(
      `The Conquest format cannot hold the name ${quoted(misfit.name)}. Rename it in the editor.`,
    );

  const leftOver = (heading: string): typeof unread =>
    unread.filter(({ code }) => heading === (code === 'bad-continent-line' ? 'Continents' : 'Territories'));
  const text = Object.entries(sections)
    .flatMap(([heading, lines]) => [
      `[${heading}]`,
      ...leftOver(heading)
        .reduce<readonly Written[]>(inserted, lines)
        .map((line) => line.text),
      '',
    ])
    .join('\n');
  return accept(text);
}

/** A map as a Conquest file, in the line ends and the encoding that the Windows program expects. */
export function writeMapFile(document: MapDocument): Result<Uint8Array<ArrayBuffer>> {
  const text = writeConquest(document);
  if (!text.ok) return text;
  const bytes = encodeText(text.value.replaceAll('\n', '\r\n'));
  if (bytes.length <= MAP_LIMITS.bytes) return accept(bytes);
  return refuse(`The file would be larger than the limit of ${MAP_LIMITS.bytes / 1e6} MB.`);
}

/** Why the format, or another program that reads it, could not hold some trimmed text; null if it can. */
export function fieldFault(field: Field, text: string): string | null {
  if (!isContent(`x${text}`) || /\p{Cs}/u.test(text)) return 'It cannot hold invisible characters.';
  if (field === 'value') return null;
  if (text === '') return 'A name cannot be empty.';
  if (/^[;[]/.test(text))
    return `A name cannot start with “${text[0]}”, which marks a ${text[0] === ';' ? 'comment' : 'section'} in a map file.`;
  if (field !== 'key' && text.includes(','))
    return 'A name cannot hold a comma, which separates names in a map file.';
  if (field !== 'territory' && text.includes('='))
    return 'This name cannot hold “=”, which ends it in a map file.';
  return null;
}

/** Some entries with another among them, at the place that its line had in the file. */
export function inserted<Entry extends { readonly line?: number }>(
  entries: readonly Entry[],
  entry: Entry,
): Entry[] {
  const later = entries.findIndex(({ line = Infinity }) => line > (entry.line ?? Infinity));
  return entries.toSpliced(later < 0 ? entries.length : later, 0, entry);
}

// A very small number would otherwise be written with an exponent.
function plain(value: number): string {
  return String(value).includes('e') ? value.toFixed(20).replace(/\.?0+$/, '') : String(value);
}
