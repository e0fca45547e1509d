import { formerGuestName } from './migrations';
import { mixSeed } from './mix-seed';
import type { Naming, Player } from './players';

/** A day of the device's calendar. `weekday` is 0 for Sunday. */
export type Day = Readonly<Record<'year' | 'month' | 'day' | 'weekday', number>>;

/** The origin of someone's game of the day, so that it has only one result. */
export function originOfDaily(game: string, { year, month, day }: Day, player: Player): string {
  return `${game}-${year}-${month}-${day}-${markOf(player)}`;
}

/** What everyone's origins for one day's game begin with; null for the origin of any other game. */
export function dailyPrefixOf(origin: string): string | null {
  return /^[a-z]+-\d{4}-\d+-\d+-/.exec(origin)?.[0] ?? null;
}

/** The origin that a guest's game of the day would have had for an account; null if it is not that guest's. */
export function inheritedOrigin(origin: string, guest: Naming, account: string): string | null {
  const prefix = dailyPrefixOf(origin);
  return prefix !== null && origin === prefix + markOf(guest) ? prefix + account : null;
}

function markOf(seat: Naming & Pick<Player, 'player'>): string {
  return (
    seat.player ?? String(mixSeed(...Array.from(formerGuestName(seat), (letter) => letter.charCodeAt(0))))
  );
}
