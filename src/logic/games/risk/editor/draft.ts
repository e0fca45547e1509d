import * as v from 'valibot';
import { idSchema, type Schema } from '../../../schema';
import { areApart, sitesOf } from '../land/sites';
import { SPACING, usualGap, type Point, type Size } from '../land/types';
import { commentSchema, commentsIn, type Comment } from '../map/comments';
import type { LibraryMap } from '../map/library-map';
import { labelsOf } from '../map/pictures';
import { checkMap } from '../map/read-map';
import { colourSchema, picturesSchema } from '../map/record';
import { nameKey } from '../map/resolve';
import { UNREAD_CODES, type MapDocument, type Pictures } from '../map/types';

/** The paper that a map is drawn on, and the usual distance between its territories. */
export interface Paper extends Size {
  readonly spacing: number;
}

/** A map in the editor. */
export interface Draft {
  /** The place in the library that it is saved to. */
  readonly id: string;
  readonly name: string;
  readonly document: MapDocument;
  /** Those of the file that it was opened from. */
  readonly comments?: readonly Comment[];
  readonly pictures: Pictures;
  readonly paper: Paper;
  /** Where territories are shown while their own points are no use. It becomes theirs once one is moved. */
  readonly layout: readonly Point[] | null;
}

/** Makes a name such as "Territory 7", in the user's language. */
export type NumberedName = (number: number) => string;

/** What new territories and continents are called. */
export type NewNames = Readonly<Record<'territory' | 'continent', NumberedName>>;

const BLANK_PAPER: Paper = { width: 1000, height: 700, spacing: SPACING };
// Points are whole numbers, so on a finer map than this a territory could not be put where it is wanted.
const FINEST_SPACING = 8;
const WIDEST_IN_SPACINGS = 200;

const finite = v.pipe(v.number(), v.finite());
const length = v.pipe(finite, v.gtValue(0));
const line = v.optional(v.number());

/** Checks an autosaved draft. */
export const draftSchema: Schema<Draft> = v.object({
  id: idSchema,
  name: v.string(),
  document: v.object({
    header: v.array(v.tuple([v.string(), v.string()])),
    continents: v.array(
      v.object({ name: v.string(), bonus: finite, colour: v.optional(colourSchema), line }),
    ),
    territories: v.array(
      v.object({
        name: v.string(),
        x: finite,
        y: finite,
        continent: v.string(),
        neighbours: v.array(v.string()),
        line,
      }),
    ),
    unread: v.array(
      v.object({
        code: v.picklist(UNREAD_CODES),
        text: v.string(),
        line,
        format: v.optional(v.literal('domination')),
        unknownNumbers: v.optional(v.string()),
        country: v.optional(v.string()),
      }),
    ),
  }),
  comments: v.optional(v.array(commentSchema)),
  pictures: picturesSchema,
  paper: v.object({ width: length, height: length, spacing: length }),
  layout: v.nullable(v.array(v.object({ x: finite, y: finite }))),
});

/** Opens a map for editing, changing nothing in it. */
export function draftOf(
  id: string,
  name: string,
  document: MapDocument,
  pictures: Pictures = {},
  layout = areWorkable(document.territories) ? null : layoutOf(document),
): Draft {
  return { id, name, document, pictures, layout, paper: paperFor(layout ?? document.territories, pictures) };
}

/** Opens a map of the library for editing, with the comments in its text. */
export function draftOfSaved({ record, read: { document } }: LibraryMap, layout?: Point[] | null): Draft {
  const { id, name, pictures, text } = record;
  return { ...draftOf(id, name, document, pictures, layout), comments: commentsIn(text, document) };
}

/** Paper that suits some points and a picture. */
export function paperFor(points: readonly Point[], pictures: Pictures): Paper {
  const picture = labelsOf(pictures).at(0);
  if (points.length > 3)
    return { width: picture?.width ?? 1, height: picture?.height ?? 1, spacing: usualGap(points) };
  if (picture === undefined) return BLANK_PAPER;
  const { width, height } = picture;
  return { width, height, spacing: Math.max(Math.min(width, height) / 10, FINEST_SPACING) };
}

/** Where each territory is shown. */
export function pointsOf({ layout, document }: Draft): readonly Point[] {
  return layout ?? document.territories;
}

/** The draft with parts of its document replaced. */
export function revised(draft: Draft, parts: Partial<MapDocument>): Draft {
  return { ...draft, document: { ...draft.document, ...parts } };
}

/** The place of the entry that a name refers to, which is the first to bear it; -1 if none does. */
export function placeOf(entries: readonly { readonly name: string }[], name: string): number {
  const key = nameKey(name);
  return entries.findIndex((entry) => nameKey(entry.name) === key);
}

/** The same for every name at once, by its `nameKey`. */
export function placesOf(entries: readonly { readonly name: string }[]): Map<string, number> {
  return new Map(entries.map(({ name }, place) => [nameKey(name), place] as const).toReversed());
}

/** The first name such as "Territory 7", counting on from a number, that is not among some names. */
export function unusedName(numbered: NumberedName, names: readonly string[], from: number): string {
  const taken = new Set(names.map(nameKey));
  let number = from;
  while (taken.has(nameKey(numbered(number)))) number++;
  return numbered(number);
}

/** Whether a map can be edited at its own points. */
export function areWorkable(points: readonly Point[]): boolean {
  if (points.length < 2) return true;
  const gap = usualGap(points);
  const isOnPaper = ({ x, y }: Point): boolean =>
    Math.min(x, y) >= 0 && Math.max(x, y) < WIDEST_IN_SPACINGS * gap;
  return areApart(points) && gap >= FINEST_SPACING && points.every(isOnPaper);
}

/** Points for a map whose own are no use. */
export function layoutOf(document: MapDocument): Point[] | null {
  // A repeated name gets a stand-in, or the reader would leave its territory out.
  const firsts = placesOf(document.territories);
  const territories = document.territories.map((entry, place) =>
    firsts.get(nameKey(entry.name)) === place ? entry : { ...entry, name: `,${place}` },
  );
  const { read } = checkMap({ ...document, territories }, '');
  return read && sitesOf(read.map).sites.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
}
