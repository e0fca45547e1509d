import { useSignal } from '@preact/signals';
import type { Query } from '../../../logic/match/link';
import type { Player } from '../../../logic/match/players';
import { chosen, readSeating, seated, seatingQuery } from '../../../logic/players/seating';
import { accounts, owner } from '../../../platform/players/roster';
import type { Seats } from '../../../ui/players/seat-field';

/** Puts the device's players in a set-up's seats. `names` are those that it opened with, and `query` remembers it. */
export function useSeats(
  opening: Query,
  names: readonly string[],
  players: readonly Player[],
): Seats & { readonly query: Query } {
  const seating = useSignal(readSeating(opening, names));
  return {
    players: seated(players, seating.value, accounts.value, owner.value),
    query: seatingQuery(seating.value),
    choose: (seat, id) => void (seating.value = chosen(seating.value, seat, id)),
    remove: (seat) => void (seating.value = seating.value.toSpliced(seat, 1)),
  };
}
