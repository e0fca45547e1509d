import { accept, refuse, type Result } from '../../../result';
import { encodeText } from '../../../text/encode';
import { msg, type Message } from '../../../text/message';
import { quoted } from '../../../text/words';
import type { Comment } from './comments';
import { withImageKey } from './pictures';
import { isContent } from './sections';
import { MAP_LIMITS, type MapDocument } from './types';

/** What a piece of text is to be in a Conquest file. */
export type Field = 'territory' | 'continent' | 'key' | 'value';

interface Written {
  readonly text: string;
  readonly line?: number;
}

/** A map as the text of a Conquest file. Comments, and lines that could not be read, go back as they were. */
export function writeConquest(document: MapDocument, comments: readonly Comment[] = []): Result<string> {
  const { header, continents, territories, unread } = document;
  // A Domination file names a neighbour by its number, so a small one can stand for an enormous text.
  const mentions = territories.flatMap(({ neighbours }) => neighbours);
  if (mentions.reduce((sum, name) => sum + name.length, 0) > MAP_LIMITS.bytes) return refuse(tooLarge());
  const sections = {
    Map: withImageKey(header).map(([key, value], place, all) => ({
      line: place - (all.length - header.length),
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
      msg('The Conquest format cannot hold the name {name}. Rename it in the editor.', {
        name: quoted(misfit.name),
      }),
    );

  const leftOver = (heading: string): typeof unread =>
    unread.filter(({ code }) => heading === (code === 'bad-continent-line' ? 'Continents' : 'Territories'));
  const text = Object.entries(sections)
    .flatMap(([heading, lines]) => [
      ...commented(heading, inserted<Written>(lines, leftOver(heading)), comments),
      '',
    ])
    .join('\n');
  return accept(text);
}

/** A map as a Conquest file, in the line ends and the encoding that the Windows program expects. */
export function writeMapFile(
  document: MapDocument,
  comments: readonly Comment[] = [],
): Result<Uint8Array<ArrayBuffer>> {
  const text = writeConquest(document, comments);
  if (!text.ok) return text;
  const bytes = encodeText(text.value.replaceAll('\n', '\r\n'));
  if (bytes.length <= MAP_LIMITS.bytes) return accept(bytes);
  return refuse(tooLarge());
}

/** Why the format, or another program that reads it, could not hold some trimmed text; null if it can. */
export function fieldFault(field: Field, text: string): Message | null {
  if (!isContent(`x${text}`) || /\p{Cs}/u.test(text)) return msg('It cannot hold invisible characters.');
  if (field === 'value') return null;
  if (text === '') return msg('A name cannot be empty.');
  if (text.startsWith(';')) return msg('A name cannot start with “;”, which marks a comment in a map file.');
  if (text.startsWith('[')) return msg('A name cannot start with “[”, which marks a section in a map file.');
  if (field !== 'key' && text.includes(','))
    return msg('A name cannot hold a comma, which separates names in a map file.');
  if (field !== 'territory' && text.includes('='))
    return msg('This name cannot hold “=”, which ends it in a map file.');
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

/** A section's heading and lines, with its comments among them. */
function commented(heading: string, lines: readonly Written[], comments: readonly Comment[]): string[] {
  const own = comments.filter(({ section }) => section === heading);
  const textsAt = (wanted: Comment['place']): string[] =>
    own.flatMap(({ text, place }) => (place === wanted ? text : []));
  const among = own.flatMap(({ text, place }) =>
    typeof place === 'number' ? { text, line: place - 0.5 } : [],
  );
  return [
    ...textsAt('top'),
    ...textsAt('above'),
    [`[${heading}]`, ...textsAt('beside')].join(' '),
    ...inserted(lines, among).map(({ text }) => text),
  ];
}

function tooLarge(): Message {
  return msg('The file would be larger than the limit of {limit, number} MB.', {
    limit: MAP_LIMITS.bytes / 1e6,
  });
}

// A very small number would otherwise be written with an exponent.
function plain(value: number): string {
  return String(value).includes('e') ? value.toFixed(20).replace(/\.?0+$/, '') : String(value);
}
