import * as v from 'valibot';
import { playerSchema, renamed, type Player } from '../../match/players';
import type { GameTypes, Seat } from '../../match/rules';
import { GUEST, type Save } from '../../match/save';
import { PREFIX } from '../../players/keys';
import { idSchema, parsedOrNull } from '../../schema';
import { secretSchema } from '../wire';

const schema = v.object({
  version: v.literal(1),
  code: idSchema,
  /** The address of the table's server. */
  server: v.string(),
  token: secretSchema,
  game: v.string(),
  owner: v.string(),
  /** Who of this device sits there, with their accounts, and for each the id of their place at the table. */
  seats: v.array(playerSchema),
  places: v.array(v.string()),
  joinedAt: v.number(),
  /** The table's latest game, once it is over and History has it. */
  ended: v.optional(v.object({ id: idSchema, at: v.number() })),
});

/** What a device keeps of a table that it opened, or has a seat at. */
export type Membership = v.InferOutput<typeof schema>;

/** A stored membership; null if it is damaged or newer than the app. */
export function readMembership(record: unknown): Membership | null {
  return parsedOrNull(schema, record);
}

/** Where a membership is stored. Two accounts of one device may each have their own at a table. */
export function membershipKey({ code, token }: Pick<Membership, 'code' | 'token'>): string {
  return `${PREFIX.table}${code}:${token.slice(0, 8)}`;
}

/** Whether a player of this device, or for `GUEST` any guest, may take a membership up. */
export function isOpenTo({ owner, seats }: Membership, player: string): boolean {
  return owner === player || seats.some((seat) => (seat.player ?? GUEST) === player && player !== GUEST);
}

/** A membership that knows who is in each of these seats. The first newcomer is `account`, unless that has a seat. */
export function withSeats(membership: Membership, held: readonly Player[], account?: string): Membership {
  const known = held.map(({ player = '' }) => membership.seats[membership.places.indexOf(player)]);
  const newcomer = known.some((seat) => account && seat?.player === account)
    ? -1
    : known.findIndex((seat) => !seat);
  const seats = held.map((seat, place) => {
    const { name, alias, number } = known[place] ?? seat;
    const player = known[place] ? known[place].player : place === newcomer ? account : undefined;
    // The scores know the guest who plays alone and types no name as "you", whatever their colour.
    const naming =
      name === '' && held.length === 1 ? ({ name, alias: 'you' } as const) : { name, alias, number };
    return renamed({ ...seat, kind: 'human' }, { ...naming, player });
  });
  return { ...membership, places: held.map(({ player = '' }) => player), seats };
}

/** A table's finished game as this device's History keeps it: its own people by their accounts, and the rest as remote. */
export function asPlayedHere<G extends GameTypes>(
  save: Save<G>,
  { owner, seats, places }: Membership,
): Save<G> {
  const localOf = (seat: Seat): Player | undefined => seats[places.indexOf(save.seats[seat].player ?? '')];
  return {
    ...save,
    owner,
    seats: save.seats.map((player, seat) => {
      const local = localOf(seat);
      if (player.player === undefined) return player;
      if (!local) return { ...renamed(player, { ...player, player: undefined }), isRemote: true };
      return renamed(player, local);
    }),
  };
}
