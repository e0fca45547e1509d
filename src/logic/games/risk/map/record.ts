import * as v from 'valibot';
import { idSchema, nameSchema, wholeNumber, type Schema } from '../../../schema';
import { msg, verbatim, type Message } from '../../../text/message';
import { MAP_LIMITS, type Pictures } from './types';

/** A map of the library, as it is stored. It holds the file's text, so a broken map is kept whole. */
export interface MapRecord {
  readonly version: 1;
  readonly id: string;
  readonly name: string;
  readonly savedAt: number;
  readonly text: string;
  readonly pictures: Pictures;
  /** Whether its owner chose to play it although a continent is in pieces. */
  readonly playAnyway: boolean;
  /** Each continent's colour in the editor, which the text cannot hold. */
  readonly colours?: readonly number[];
  /** Its `.cards` file, with how many territories and continents the map had when that was added. */
  readonly cards?: { readonly name: string; readonly text: string; readonly sizes: readonly number[] };
  /** What it was in a backup, if its name has yet to say so. */
  readonly restoredFrom?: 'map' | 'draft';
}

const label = v.optional(
  v.object({ id: idSchema, name: v.string(), width: wholeNumber(1), height: wholeNumber(1) }),
);

/** Checks a continent's colour. */
export const colourSchema: Schema<number> = wholeNumber(0, MAP_LIMITS.territories);

/** Checks a map's pictures. */
export const picturesSchema: Schema<Pictures> = v.object({ backdrop: label, regions: label });

/** Checks a record of the library. */
export const mapRecordSchema: Schema<MapRecord> = v.object({
  version: v.literal(1),
  id: idSchema,
  name: nameSchema,
  savedAt: wholeNumber(),
  text: v.string(),
  pictures: picturesSchema,
  playAnyway: v.boolean(),
  colours: v.optional(v.array(colourSchema)),
  cards: v.optional(v.object({ name: v.string(), text: v.string(), sizes: v.array(wholeNumber()) })),
  restoredFrom: v.optional(v.picklist(['map', 'draft'])),
});

/** A record's name, which tells a map from a backup apart from the device's own. */
export function recordName({ name, restoredFrom }: MapRecord): Message {
  if (restoredFrom === 'map') return msg('{name} (from a backup)', { name });
  return restoredFrom === 'draft' ? msg('{name} (draft from a backup)', { name }) : verbatim(name);
}
