import { useCallback, useEffect, useState } from 'preact/hooks';
import { accept, refuse, type Result } from '../../logic/result';
import { msg, sentences, type Message } from '../../logic/text/message';
import { storeChanges } from '../../platform/storage/changes';
import { storageFault, store, type Records } from '../../platform/storage/storage';
import { offerRetry } from '../../ui/shell/notices';

/** What `load` gives, or null until then. A failure is thrown, for the page's error boundary to show. */
export function useLoaded<T>(load: () => Promise<T>): T | null {
  const [settled, setSettled] = useState<PromiseSettledResult<T> | null>(null);
  useEffect(() => {
    let wanted = true;
    void Promise.allSettled([load()]).then(([result]) => wanted && setSettled(result));
    return () => void (wanted = false);
  }, [load]);
  if (settled?.status === 'rejected') throw settled.reason;
  return settled?.value ?? null;
}

/** What `read` finds in the store, or why it could not; null until then. It follows other tabs. `read` must keep its identity. */
export function useStored<T>(read: (records: Records) => Promise<T>): Result<T> | null {
  return useLoaded(
    useCallback(
      () => store.atomically(read).then(accept, (error: unknown) => refuse(storageFault(error))),
      [read, storeChanges.value],
    ),
  );
}

/** Says that some code did not arrive. A browser remembers a failed import, so trying again takes a reload. */
export function reportMissingPart(topic: string, missing: Message): void {
  offerRetry(topic, sentences(missing, msg('Check the connection.')), () => location.reload());
}
