import { GUEST } from '../../../../logic/match/save';
import { store } from '../../../../platform/storage/storage';

const KEY = `running:${GUEST}:tournament`;

/** The id of the tournament in progress, or null. */
export async function runningId(): Promise<string | null> {
  const id = await store.get(KEY);
  return typeof id === 'string' ? id : null;
}

export function markRunning(id: string): Promise<void> {
  return store.set(KEY, id);
}

/** Another tab may have begun a newer one since, and that one goes on. */
export async function markStopped(id: string): Promise<void> {
  if ((await runningId()) === id) await store.remove(KEY);
}
