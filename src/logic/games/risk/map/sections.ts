import { msg } from '../../../text/message';
import { quoted } from '../../../text/words';
import type { Faults } from './faults';

/** A line of a map file that is neither blank nor a comment, trimmed. */
export interface FileLine {
  readonly text: string;
  readonly number: number;
}

/** A bracketed heading, in lower case, and the lines under it. */
export interface Section {
  readonly name: string;
  readonly number: number;
  readonly lines: FileLine[];
}

// Old editors end a file with Ctrl+Z or pad it with NULs, and pasted text brings invisible marks.
const INVISIBLE = /[\u200B\uFEFF]|(?![\t\r\n])\p{Cc}/gu;

const HEADING = /^\[([^\]]*)\][\s,]*(;.*)?$/;
const SKIPPED = /^(?:;|,*$)/;

/** Whether a line would be read as it stands, and not as a heading or a comment. */
export function isContent(text: string): boolean {
  return !HEADING.test(text) && !SKIPPED.test(text) && text.search(INVISIBLE) < 0 && !/[\r\n]/.test(text);
}

/** Every line of a map file, less what is invisible in it. */
export function linesOf(text: string): string[] {
  return text.replace(INVISIBLE, '').split(/\r{0,2}\n|\r/);
}

/** The section that a trimmed line begins, in lower case, and any comment after it; null if it is no heading. */
export function headingOn(text: string): { readonly name: string; readonly comment?: string } | null {
  const heading = HEADING.exec(text);
  return heading && { name: heading[1].trim().toLowerCase(), comment: heading[2] };
}

/** Splits a map file into its sections. Text before the first heading is ignored. */
export function sectionsOf(text: string): Section[] {
  const sections: Section[] = [];
  for (const [index, raw] of linesOf(text).entries()) {
    const line = { text: raw.trim(), number: index + 1 };
    const heading = headingOn(line.text);
    if (heading) sections.push({ name: heading.name, number: line.number, lines: [] });
    else if (!SKIPPED.test(line.text)) sections.at(-1)?.lines.push(line);
  }
  return sections;
}

/** Whether these are the sections of a Domination file, and not of a Conquest one. */
export function isDomination(sections: readonly Section[]): boolean {
  const names = new Set(sections.map(({ name }) => name));
  return (names.has('countries') || names.has('borders')) && !names.has('territories');
}

/** The lines of each known section, with repeats joined. Other sections are noted and left out. */
export function gather(
  sections: readonly Section[],
  known: readonly string[],
  faults: Faults,
): Map<string, FileLine[]> {
  const gathered = new Map<string, FileLine[]>();
  for (const { name, number, lines } of sections) {
    const earlier = gathered.get(name);
    if (earlier)
      faults.warn(
        'repeated-section',
        () => msg('The section {name} appears again.', { name: quoted(name) }),
        number,
      );
    if (earlier) for (const line of lines) earlier.push(line);
    else if (known.includes(name)) gathered.set(name, lines.slice());
    else
      faults.warn(
        'unknown-section',
        () => msg('The section {name} is not known, and was ignored.', { name: quoted(name) }),
        number,
      );
  }
  return gathered;
}

/** A section's lines; none, with an error, if the section is missing. */
export function required(
  gathered: ReadonlyMap<string, FileLine[]>,
  heading: string,
  faults: Faults,
): FileLine[] {
  const lines = gathered.get(heading.toLowerCase());
  if (lines === undefined)
    faults.error('missing-section', () => msg('There is no [{heading}] section.', { heading }));
  return lines ?? [];
}

/** A field as a number, or null if it is not one. */
export function numberIn(field: string | undefined): number | null {
  return field !== undefined && /^[+-]?\d{1,9}(?:\.\d+)?$/.test(field) ? Number(field) : null;
}
