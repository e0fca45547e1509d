import type { Query } from '../match/options';
import { human, renamed, type Player } from '../match/players';
import type { Account } from './accounts';

/** For each seat of a set-up: an account's id, `REMOTE`, null for a guest, or undefined while nobody has chosen. */
export type Seating = readonly (string | null | undefined)[];

/** What a link and a seating call a person on another device. */
export const REMOTE = 'remote';

const MOST_SEATS = 6;
const A_GUEST = 'guest';

/** The seating in a link. A seat that the link gives a name is a guest's. */
export function readSeating(query: Query, names: readonly string[], remote: readonly number[] = []): Seating {
  return Array.from({ length: MOST_SEATS }, (_, seat) => {
    const given = remote.includes(seat) ? REMOTE : query[`player${seat + 1}`];
    return given === A_GUEST || (given === undefined && names[seat]) ? null : given;
  });
}

/** The query that `readSeating` turns back into this seating. */
export function seatingQuery(seating: Seating): Query {
  return Object.fromEntries(
    seating.flatMap((id, seat) => (id === undefined ? [] : [[`player${seat + 1}`, id ?? A_GUEST]])),
  );
}

/** Puts someone in a seat. No account can sit in two. */
export function chosen(seating: Seating, seat: number, id: Seating[number]): Seating {
  const length = Math.max(seating.length, seat + 1);
  return Array.from({ length }, (_, other) =>
    other === seat ? id : id && id !== REMOTE && seating[other] === id ? null : seating[other],
  );
}

/** The players with accounts in their seats. Whoever is signed in takes the first at this screen, unless they have another. */
export function seated(
  players: readonly Player[],
  seating: Seating,
  accounts: readonly Account[],
  me: string,
): Player[] {
  const ids = players.map(({ kind }, seat) => (kind === 'human' ? seating[seat] : null));
  const first = players.findIndex(({ kind }, seat) => kind === 'human' && ids[seat] !== REMOTE);
  if (first >= 0 && ids[first] === undefined && !ids.includes(me)) ids[first] = me;
  return players.map((player, seat) => {
    if (ids[seat] === REMOTE)
      return {
        ...(player.alias && player.alias !== 'you' ? player : human('', 'player', seat + 1)),
        isRemote: true,
      };
    const account = ids.indexOf(ids[seat]) === seat ? accounts.find(({ id }) => id === ids[seat]) : undefined;
    return account ? renamed(player, { name: account.name, player: account.id }) : player;
  });
}
