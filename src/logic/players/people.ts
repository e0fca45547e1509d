import * as v from 'valibot';
import { guestNaming } from '../match/migrations';
import { aliasSchema, playerName, renamed, type Naming, type Player } from '../match/players';
import { GUEST } from '../match/save';
import { msg, verbatim, type Message } from '../text/message';
import { withoutBidiControls } from '../text/words';
import { sameName, type Account } from './accounts';

/** Someone who plays: an account's id, `guest:` and the name that a guest typed, or `unnamed:` and a guest's alias. */
export type Who = string;

/** What stands for an account in the games that it shared with others, once it has been deleted. */
export const DELETED = { player: 'deleted', name: '', alias: 'deleted' } as const;

/** The guest who typed no name, and played alone or against the computer. */
export const UNNAMED_GUEST: Who = 'unnamed:you';

const NAMED_PREFIX = 'guest:';

/** Who took a seat; null for the computer, a deleted account, and someone on another device. */
export function whoIn(seat: Player): Who | null {
  if (seat.player === DELETED.player || seat.isRemote) return null;
  if (seat.player !== undefined || seat.kind === 'bot') return seat.player ?? null;
  const { name, alias, number } = seat.name === '' ? seat : guestNaming(seat.name);
  if (alias === undefined) return NAMED_PREFIX + name;
  return number === undefined ? `unnamed:${alias}` : `unnamed:${alias}:${number}`;
}

/** Whether someone has no account. */
export function isGuest(who: Who): boolean {
  return who.includes(':');
}

/** Someone's name today; null for an account that this device does not have. */
export function nameOf(who: Who, accounts: readonly Account[]): Message | null {
  if (isGuest(who)) return guestName(who);
  const account = accounts.find(({ id }) => id === who);
  return account ? verbatim(account.name) : null;
}

/** What the scores and History call a guest. */
export function guestName(who: Who): Message {
  return who === UNNAMED_GUEST ? msg('Guest') : playerName(namingOf(who));
}

/** The name or the alias that a guest played under. */
export function namingOf(who: Who): Naming {
  if (who.startsWith(NAMED_PREFIX)) return { name: withoutBidiControls(who.slice(NAMED_PREFIX.length)) };
  const [, alias, number] = who.split(':');
  return { name: '', ...(v.is(aliasSchema, alias) && { alias }), ...(number && { number: Number(number) }) };
}

/** Whether a guest is probably the person who has an account of some name. */
export function isLikely(who: Who, name: string): boolean {
  if (who.startsWith(NAMED_PREFIX)) return sameName(namingOf(who).name, name);
  return who === UNNAMED_GUEST || who === whoIn({ kind: 'human', name: name.trim() });
}

/** Whether an account, or for `GUEST` any guest, is playing a seat. */
export function hasSeat(seats: readonly Player[], owner: string): boolean {
  return seats.some(
    ({ kind, player = GUEST, isRemote }) => kind === 'human' && !isRemote && player === owner,
  );
}

/** Someone's name with a guest marked as one, for where a guest could be taken for an account. */
export function labelOf(who: Who, name: Message): Message {
  return isGuest(who) && who !== UNNAMED_GUEST ? msg('{name} (guest)', { name }) : name;
}

/** The name to show for a seat of a past game. */
export function seatName(seat: Player, accounts: readonly Account[]): Message {
  const who = whoIn(seat);
  return (who === null ? null : nameOf(who, accounts)) ?? playerName(seat);
}

/** Seats with their accounts' names of today. An account that this device does not have becomes a guest. */
export function withCurrentNames(seats: readonly Player[], accounts: readonly Account[]): Player[] {
  return seats.map((seat) => {
    const { player, ...asGuest } = seat;
    const account = accounts.find(({ id }) => id === player);
    return account ? { ...seat, name: account.name } : player === DELETED.player ? seat : asGuest;
  });
}

/**
 * Seats with one that some people took given to another; null if they took none. Nobody can sit in two, so the heir
 * takes the seat that earned most, and an account that has a seat already takes none.
 */
export function transferSeat(
  { seats, points = [] }: { readonly seats: readonly Player[]; readonly points?: readonly number[] },
  people: readonly Who[],
  heir: Naming & Pick<Player, 'player'>,
): Player[] | null {
  const [place] = [...seats.keys()]
    .filter((seat) => people.some((who) => who === whoIn(seats[seat])))
    .toSorted((a, b) => (points[b] ?? 0) - (points[a] ?? 0));
  const isSeated = seats.some((seat) => whoIn(seat) === heir.player);
  return place === undefined || isSeated ? null : seats.with(place, renamed(seats[place], heir));
}
