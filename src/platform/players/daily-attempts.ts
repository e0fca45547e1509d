import * as v from 'valibot';
import { inheritedOrigin } from '../../logic/match/daily';
import { namingOf, type Who } from '../../logic/players/people';
import { parsedOrNull } from '../../logic/schema';
import { localNote } from '../storage/local-notes';

const ATTEMPTS_KEPT = 20;
const note = localNote('mastermind-daily-goes');

/** Notes that a day's puzzle has been guessed at, since abandoning it would leave no result to say so. */
export function noteDailyAttempt(origin: string): void {
  note.write([...new Set([origin, ...readDailyAttempts()])].slice(0, ATTEMPTS_KEPT));
}

export function readDailyAttempts(): readonly string[] {
  return parsedOrNull(v.array(v.string()), note.read()) ?? [];
}

/** Counts some guests' attempts as an account's too. */
export function inheritDailyAttempts(guests: readonly Who[], account: string): void {
  const inherited = readDailyAttempts().flatMap((origin) =>
    guests.flatMap((who) => inheritedOrigin(origin, namingOf(who), account) ?? []),
  );
  inherited.toReversed().forEach(noteDailyAttempt);
}
