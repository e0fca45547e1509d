import * as v from 'valibot';
import type { Schema } from '../../../schema';
import { withoutBidiControls } from '../../../text/words';
import { headingOn, isContent, isDomination, linesOf, sectionsOf } from './sections';
import type { MapDocument } from './types';

const HEADINGS = ['Map', 'Continents', 'Territories'] as const;
const PLACES = ['top', 'above', 'beside'] as const;

/** A section of a Conquest file. */
export type Heading = (typeof HEADINGS)[number];

/** One or more lines of comment, and where they stand. No entry owns them, so they outlast any that is deleted. */
export interface Comment {
  readonly text: string;
  readonly section: Heading;
  /** At the top of the file, above or beside the heading, or before the entry of this line. In the header it counts keys. */
  readonly place: (typeof PLACES)[number] | number;
}

type Spot = Omit<Comment, 'text'>;

const SECTIONS: Readonly<Record<'conquest' | 'domination', ReadonlyMap<string, Heading>>> = {
  conquest: new Map(HEADINGS.map((heading) => [heading.toLowerCase(), heading])),
  domination: new Map([
    ['files', 'Map'],
    ['continents', 'Continents'],
    ['countries', 'Territories'],
    ['borders', 'Territories'],
  ]),
};

/** Checks a stored comment, which must not be read as part of the map once it is written. */
export const commentSchema: Schema<Comment> = v.pipe(
  v.object({
    text: v.string(),
    section: v.picklist(HEADINGS),
    place: v.union([v.picklist(PLACES), v.pipe(v.number(), v.finite())]),
  }),
  v.check(({ text, place }) =>
    linesOf(text).every((line) => (place === 'top' ? headingOn(line.trim()) === null : isComment(line))),
  ),
);

/** The comments in the text that a document was read from, each with its place in a Conquest file. */
export function commentsIn(file: string, document: MapDocument): Comment[] {
  const text = withoutBidiControls(file);
  const lines = linesOf(text).map((line) => line.trimEnd());
  const sections = sectionsOf(text);
  const format = isDomination(sections) ? 'domination' : 'conquest';
  const linesUnder = (wanted: string): { text: string; number: number }[] =>
    sections.flatMap(({ name, lines: some }) => (name === wanted ? some : []));
  const entryLines = new Set([...document.continents, ...document.territories].map(({ line }) => line));
  const countries = new Map(
    linesUnder('countries')
      .map((line) => [firstNumber(line.text), line.number] as const)
      .toReversed(),
  );
  const top = lines.slice(0, (sections.at(0)?.number ?? 1) - 1);
  const comments: Comment[] = top.some(Boolean)
    ? [{ text: top.join('\n'), section: 'Map', place: 'top' }]
    : [];
  const waiting: string[] = [];
  const put = (spot: Spot, count = waiting.length): void => {
    if (count > 0) comments.push({ text: waiting.splice(0, count).join('\n'), ...spot });
  };

  const begun = new Set<Heading>();
  let [name, section]: [string, Heading] = ['', 'Map'];
  // Domination's reader may have put a key of its own first.
  let keys = document.header.length - linesUnder(format === 'domination' ? 'files' : 'map').length;
  // How many of the waiting lines have a blank one after them, which parts them from the next heading.
  let parted = 0;
  const at = (line: number): Spot => ({ section, place: section === 'Map' ? keys : line });
  for (let number = top.length + 1; number <= lines.length; number++) {
    const line = lines[number - 1].trim();
    const heading = headingOn(line);
    if (heading) {
      const next = SECTIONS[format].get(heading.name);
      const isFirst = next !== undefined && !begun.has(next);
      put(at(number), parted);
      [name, section, parted] = [heading.name, next ?? section, 0];
      if (isFirst) put({ section, place: 'above' });
      if (heading.comment) waiting.push(heading.comment);
      if (isFirst) put({ section, place: 'beside' });
      if (isFirst) begun.add(section);
    } else if (isComment(line)) waiting.push(lines[number - 1]);
    else if (!isContent(line)) parted = waiting.length;
    else if (SECTIONS[format].has(name)) {
      // Domination's reader passes over whatever follows an entry's last field.
      const trailing =
        format === 'domination' && entryLines.has(number) && /\s(;.*)/.exec(afterName(line, name));
      if (trailing) waiting.push(trailing[1]);
      put(at((name === 'borders' ? countries.get(firstNumber(line)) : undefined) ?? number));
      if (section === 'Map') keys++;
      parted = 0;
    }
  }
  put(at(lines.length + 1));
  return comments;
}

/** The comments, once a key has gone from the header. */
export function withoutKey(comments: readonly Comment[], key: number): Comment[] {
  return comments.map((comment) =>
    comment.section === 'Map' && typeof comment.place === 'number' && comment.place > key
      ? { ...comment, place: comment.place - 1 }
      : comment,
  );
}

function isComment(line: string): boolean {
  return line.trimStart().startsWith(';');
}

function firstNumber(line: string): number {
  return Number(line.split(/\s/, 1)[0]);
}

function afterName(line: string, section: string): string {
  return line.replace(section === 'countries' ? /^\S+\s+\S+/ : /^\S+/, '');
}
