import { useCallback, useEffect, useState } from 'preact/hooks';
import { accept, refuse, type Result } from '../logic/result';
import { storageFault, store, type Records } from '../platform/storage';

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

/** What `read` finds in the store, or why it could not; null until then. `read` must keep its identity. */
export function useStored<T>(read: (records: Records) => Promise<T>): Result<T> | null {
  return useLoaded(
    useCallback(
      () => store.atomically(read).then(accept, (error: unknown) => refuse(storageFault(error))),
      [read],
    ),
  );
}
