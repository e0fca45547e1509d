import * as v from 'valibot';
import { inheritedOrigin } from '../../logic/match/daily';
import { guestName, type Who } from '../../logic/players/people';
import { parsedOrNull } from '../../logic/schema';
import { localNote } from '../storage/local-notes';

const GOES_KEPT = 20;
const goes = localNote('mastermind-daily-goes');

/** Notes that a day's puzzle has been guessed at, since abandoning it would leave no result to say so. */
export function noteDailyGo(origin: string): void {
  goes.write([...new Set([origin, ...readDailyGoes()])].slice(0, GOES_KEPT));
}

export function readDailyGoes(): readonly string[] {
  return parsedOrNull(v.array(v.string()), goes.read()) ?? [];
}

/** Counts some guests' goes as an account's too. */
export function inheritDailyGoes(guests: readonly Who[], account: string): void {
  const inherited = readDailyGoes().flatMap((origin) =>
    guests.flatMap((who) => inheritedOrigin(origin, guestName(who), account) ?? []),
  );
  inherited.toReversed().forEach(noteDailyGo);
}
