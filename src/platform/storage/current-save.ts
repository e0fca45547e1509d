import * as v from 'valibot';
import type { Save } from '../../logic/match/save';
import { namedKey, ownerIn, PREFIX } from '../../logic/players/keys';
import { namedGame, readEnvelope } from '../../logic/players/named';
import { discardSave, recordResult } from '../players/results';
import type { Records } from './storage';

/** Which write is the latest. Two tabs can arrive at the same revision, so it includes the time. */
export type Head = string | null;

/** The head of a store that could not be read, so that nobody knows which game it holds. */
export const UNREAD: Head = 'unread';

/** The game that a pointer leads to, unchecked. */
export interface Current {
  readonly id: string | null;
  readonly revision: number;
  readonly head: Head;
  readonly save: unknown;
}

const revisionSchema = v.object({ revision: v.number(), savedAt: v.number() });

export async function readCurrent(records: Records, pointer: string): Promise<Current> {
  const id = await records.get(pointer);
  const save = typeof id === 'string' ? await records.get(PREFIX.save + id) : null;
  if (typeof id !== 'string' || save === null) return { id: null, revision: 0, head: null, save: null };
  const { revision, savedAt } = v.is(revisionSchema, save) ? save : { revision: 0, savedAt: 0 };
  return { id, revision, head: headOf(id, revision, savedAt), save };
}

/** Makes a save the current game, and records its result. Null if the stored game is at none of the `expected` heads. */
export async function writeCurrent(
  records: Records,
  pointer: string,
  save: Save,
  expected: readonly Head[],
  unreadable: Head = null,
): Promise<{ head: Head; hasDisplaced: boolean } | null> {
  const old = await readCurrent(records, pointer);
  const isUnseen = old.head !== null && !expected.includes(old.head);
  if (isUnseen && (!expected.includes(UNREAD) || old.id === save.id)) return null;

  const oldSave = readEnvelope(old.save);
  const displaced = isUnseen && oldSave?.outcome === null ? oldSave : null;
  if (displaced)
    await records.set(
      namedKey(ownerIn(pointer), save.game, displaced.id),
      namedGame({ reason: 'displaced' }, displaced),
    );
  else if (old.head !== null && (old.head === unreadable || oldSave === null))
    await records.set(PREFIX.aside + old.head, old.save);

  const revision = Math.max(old.revision, save.revision) + 1;
  await records.set(PREFIX.save + save.id, { ...save, revision });
  await recordResult(records, save);
  if (old.id !== save.id) await records.set(pointer, save.id);
  if (old.id !== save.id && old.id !== null) await discardSave(records, old.id);
  return { head: headOf(save.id, revision, save.savedAt), hasDisplaced: displaced !== null };
}

function headOf(id: string, revision: number, savedAt: number): string {
  return `${id}@${revision}@${savedAt}`;
}
