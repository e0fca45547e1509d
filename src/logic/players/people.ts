import type { Player } from '../match/players';
import { GUEST } from '../match/save';
import { withoutBidiControls } from '../text/words';
import { sameName, type Account } from './accounts';

/** Someone who plays: an account's id, or `guest:` and the name that a guest typed. */
export type Who = string;

/** What stands for an account in the games that it shared with others, once it has been deleted. */
export const DELETED = { player: 'deleted', name: 'Deleted player' } as const;

/** The guest who typed no name, and played the computer. */
export const NAMELESS: Who = 'guest:You';

const GUEST_MARK = 'guest:';

/** Who took a seat; null for the computer, and for a deleted account. */
export function whoIn({ kind, name, player }: Player): Who | null {
  if (player === DELETED.player) return null;
  return player ?? (kind === 'human' ? GUEST_MARK + name : null);
}

/** Whether someone has no account. */
export function isGuest(who: Who): boolean {
  return who.startsWith(GUEST_MARK);
}

/** Someone's name today; null for an account that this device does not have. */
export function nameOf(who: Who, accounts: readonly Account[]): string | null {
  if (who === NAMELESS) return 'Guest';
  return isGuest(who) ? guestName(who) : (accounts.find(({ id }) => id === who)?.name ?? null);
}

/** The name that a guest played under. */
export function guestName(who: Who): string {
  return withoutBidiControls(who.slice(GUEST_MARK.length));
}

/** Whether a guest is probably the person who has an account of some name. */
export function isLikely(who: Who, name: string): boolean {
  return who === NAMELESS || sameName(guestName(who), name);
}

/** Whether an account, or for `GUEST` any guest, is playing a seat. */
export function hasSeat(seats: readonly Player[], owner: string): boolean {
  return seats.some(({ kind, player = GUEST }) => kind === 'human' && player === owner);
}

/** The same, with a guest marked as one, for where a guest could be taken for an account. */
export function labelOf(who: Who, name: string): string {
  return isGuest(who) && who !== NAMELESS ? `${name} (guest)` : name;
}

/** The name to show for a seat of a past game. */
export function seatName(seat: Player, accounts: readonly Account[]): string {
  const who = whoIn(seat);
  return (who === null ? null : nameOf(who, accounts)) ?? seat.name;
}

/** Seats with their accounts' names of today. An account that this device does not have becomes a guest. */
export function refreshed(seats: readonly Player[], accounts: readonly Account[]): Player[] {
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
export function reseated(
  { seats, points = [] }: { readonly seats: readonly Player[]; readonly points?: readonly number[] },
  people: readonly Who[],
  heir: Pick<Player, 'name' | 'player'>,
): Player[] | null {
  const [place] = [...seats.keys()]
    .filter((seat) => people.some((who) => who === whoIn(seats[seat])))
    .toSorted((a, b) => (points[b] ?? 0) - (points[a] ?? 0));
  const isSeated = seats.some((seat) => whoIn(seat) === heir.player);
  return place === undefined || isSeated ? null : seats.with(place, { ...seats[place], ...heir });
}
