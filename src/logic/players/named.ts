import * as v from 'valibot';
import { playerSchema } from '../match/players';
import { idSchema, nameSchema } from '../schema';

/** The parts of a save that can be read without its game's code. The rest is checked when it is opened. */
export const envelopeSchema = v.looseObject({
  id: idSchema,
  origin: v.optional(idSchema),
  owner: v.string(),
  game: v.string(),
  savedAt: v.number(),
  caption: nameSchema,
  seats: v.array(playerSchema),
  outcome: v.nullable(v.looseObject({})),
});

/** Checks a game that is kept under a name. */
export const namedSchema = v.object({ version: v.literal(1), name: nameSchema, save: envelopeSchema });

/** A save, as far as it can be read without its game's code. */
export type Envelope = v.InferOutput<typeof envelopeSchema>;

/** A copy of a game, kept under a name. */
export type NamedGame = v.InferOutput<typeof namedSchema>;

/** The record that keeps a game under a name. */
export function namedGame<T>(name: string, save: T): { version: 1; name: string; save: T } {
  return { version: 1, name, save };
}
