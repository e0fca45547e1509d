import { useEffect, useState } from 'preact/hooks';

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
