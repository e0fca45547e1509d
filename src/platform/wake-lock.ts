/** Keeps the screen on until the returned function is called. Where that is not allowed, it sleeps as usual. */
export function stayAwake(): () => void {
  const done = new AbortController();
  const ask = async (): Promise<void> => {
    if (!('wakeLock' in navigator) || document.hidden) return;
    const lock = await navigator.wakeLock.request('screen').catch(() => null);
    if (done.signal.aborted) await lock?.release();
    else done.signal.addEventListener('abort', () => void lock?.release());
  };
  // The browser drops the lock whenever the page is hidden.
  document.addEventListener('visibilitychange', () => void ask(), done);
  void ask();
  return () => done.abort();
}
