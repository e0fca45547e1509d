import * as v from 'valibot';
import { ACCOUNTS, PREFIX } from '../logic/players/keys';
import type { Reminded } from '../logic/players/reminder';
import { parsedOrNull } from '../logic/schema';
import { readTotals } from './players/results';
import { localNote } from './storage/local-notes';
import { store, type Records } from './storage/storage';

const WORTH_KEEPING = [ACCOUNTS, PREFIX.named, 'map:'];
const note = localNote('backup-reminded');

/** A count of what the device would lose with its storage. */
export async function readStake(records: Records): Promise<number> {
  const kept = await Promise.all(WORTH_KEEPING.map((prefix) => records.keysUnder(prefix)));
  return (await readTotals(records)).reduce((sum, { played }) => sum + played, kept.flat().length);
}

export function lastReminded(): Reminded | null {
  return parsedOrNull(v.object({ at: v.number(), stake: v.number() }), note.read());
}

/** Notes that a backup has just been made, restored or put off. */
export async function putOffReminder(): Promise<void> {
  note.write({ at: Date.now(), stake: await store.atomically(readStake).catch(() => 0) });
}
