import * as v from 'valibot';
import { upgradeNamedGame, upgradeSave } from '../match/migrations';
import { playerSchema, type Player } from '../match/players';
import { idSchema, nameSchema, parsedOrNull } from '../schema';
import { msg, verbatim, type Message } from '../text/message';
import type { Account } from './accounts';
import { seatName } from './people';

/** What Saved games calls a game that Parlour put there itself, by the reason why it did. */
export const AUTOMATIC_NAMES = {
  backup: msg('From a backup'),
  guest: msg('Begun as a guest'),
  displaced: msg('Begun earlier'),
  'other-tab': msg('From another tab'),
} as const;

const reasonSchema = v.picklist(['backup', 'guest', 'displaced', 'other-tab', 'deleted-player']);

const envelopeSchema = v.pipe(
  v.unknown(),
  v.transform(upgradeSave),
  v.looseObject({
    id: idSchema,
    origin: v.optional(idSchema),
    owner: v.string(),
    game: v.string(),
    savedAt: v.number(),
    seats: v.array(playerSchema),
    outcome: v.nullable(v.looseObject({})),
  }),
);

const namedSchema = v.pipe(
  v.unknown(),
  v.transform(upgradeNamedGame),
  v.object({
    version: v.literal(2),
    name: nameSchema,
    reason: v.optional(reasonSchema),
    save: envelopeSchema,
  }),
);

/** The parts of a save that can be read without its game's code. The rest is checked when it is opened. */
export type Envelope = v.InferOutput<typeof envelopeSchema>;

/** A copy of a game, kept under a name. */
export type NamedGame = v.InferOutput<typeof namedSchema>;

/** Why Parlour put a game under Saved games. */
export type KeptReason = v.InferOutput<typeof reasonSchema>;

/** What a game is kept under: the name that a player typed, or Parlour's reason for keeping it. */
export interface GameLabel {
  readonly name?: string;
  readonly reason?: KeptReason;
}

/** A stored save's envelope, upgraded if need be; null if it is damaged. */
export function readEnvelope(record: unknown): Envelope | null {
  return parsedOrNull(envelopeSchema, record);
}

/** A stored named game, upgraded if need be; null if it is damaged or newer than the app. */
export function readNamedGame(record: unknown): NamedGame | null {
  return parsedOrNull(namedSchema, record);
}

/** The record that keeps a game under Saved games. */
export function namedGame<T>(
  { name = '', reason }: GameLabel,
  save: T,
): Omit<NamedGame, 'save'> & { save: T } {
  return { version: 2, name, ...(reason && { reason }), save };
}

/** What Saved games calls a game. One with no name of either kind goes by its players. */
export function gameTitle(
  label: GameLabel | null,
  seats: readonly Player[],
  accounts: readonly Account[],
): Message {
  if (label?.name) return verbatim(label.name);
  if (label?.reason && label.reason !== 'deleted-player') return AUTOMATIC_NAMES[label.reason];
  const [first = verbatim(''), ...others] = seats.map((seat) => seatName(seat, accounts));
  return others.reduce((players, opponent) => msg('{players} v {opponent}', { players, opponent }), first);
}
