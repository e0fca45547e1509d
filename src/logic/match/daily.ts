import { mixSeed } from './random';
import type { Player } from './save';

/** A day of the device's calendar. `weekday` is 0 for Sunday. */
export type Day = Readonly<Record<'year' | 'month' | 'day' | 'weekday', number>>;

/** The origin of someone's game of the day, so that it has only one result. */
export function originOfDaily(game: string, { year, month, day }: Day, { player, name }: Player): string {
  return `${game}-${year}-${month}-${day}-${player ?? mixSeed(...Array.from(name, (letter) => letter.charCodeAt(0)))}`;
}
