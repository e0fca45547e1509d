import { accept, refuse, type Result } from '../../../result';
import { encodeText } from '../../../text/encode';
import { quoted } from '../../../text/words';
import { withImageKey } from './kept';
import { isContent } from './sections';
import { MAP_LIMITS, type MapDocument } from './types';

/** What a piece of text is to be in a Conquest file. */
export type Field = 'territory' | 'continent' | 'key' | 'value';

interface Written {
  readonly text: string;
  readonly line?: number;
}

const TOO_LARGE = `The file would be larger than the limit of ${MAP_LIMITS.bytes / 1e6} MB.`;

/** A map as the text of a Conquest file. Lines that could not be read go back as they were. */
export function writeConquest(document: MapDocument): Result<string> {
  const { header, continents, territories, unread } = document;
  // A Domination file names a neighbour by its number, so a small one can stand for an enormous text.
  const mentions = territories.flatMap(({ neighbours }) => neighbours);
  if (mentions.reduce((sum, name) => sum + name.length, 0) > MAP_LIMITS.bytes) return refuse(TOO_LARGE);
  const sections = {
    Map: withImageKey(header).map(([key, value]) => ({
      name: key,
      text: `${key}=${value}`,
      fits: !key.includes('='),
    })),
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
      ...inserted<Written>(lines, leftOver(heading)).map((line) => line.text),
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
  return refuse(TOO_LARGE);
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

/** Some entries with others among them, each at the place that its line had in the file. */
export function inserted<Entry extends { readonly line?: number }>(
  entries: readonly Entry[],
  others: readonly Entry[],
): Entry[] {
  const lineOf = ({ line = Number.MAX_SAFE_INTEGER }: Entry): number => line;
  const all: Entry[] = [];
  let next = 0;
  for (const other of others.toSorted((a, b) => lineOf(a) - lineOf(b))) {
    while (next < entries.length && lineOf(entries[next]) <= lineOf(other)) all.push(entries[next++]);
    all.push(other);
  }
  return all.concat(entries.slice(next));
}

// A very small number would otherwise be written with an exponent.
function plain(value: number): string {
  return String(value).includes('e') ? value.toFixed(20).replace(/\.?0+$/, '') : String(value);
}
