import localforage from 'localforage';

/** A place where plain values outlive the page. */
export interface Store {
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown): Promise<void>;
  remove(key: string): Promise<void>;
  keys(): Promise<string[]>;
  /** Runs a read-then-write while other tabs wait. */
  exclusively<T>(work: () => Promise<T>): Promise<T>;
}

// Pinned to IndexedDB: localforage would otherwise fall back silently to a different, empty store.
const database = localforage.createInstance({ name: 'parlour', driver: localforage.INDEXEDDB });

export const store: Store = {
  get: (key) => database.getItem(key),
  set: async (key, value) => {
    await database.setItem(key, value);
  },
  remove: (key) => database.removeItem(key),
  keys: () => database.keys(),
  // A plain-http page has no Web Locks. Revisions still catch a stale tab there, short of a dead heat.
  exclusively: async (work) => ('locks' in navigator ? navigator.locks.request('parlour', work) : work()),
};

/** The values of every key that starts with a prefix. */
export async function storedUnder(prefix: string): Promise<unknown[]> {
  const keys = (await store.keys()).filter((key) => key.startsWith(prefix));
  return Promise.all(keys.map((key) => store.get(key)));
}

/** Why storage failed, as a sentence for a player. */
export function storageFault(error: unknown): string {
  const full = error instanceof Error && error.name === 'QuotaExceededError';
  return full ? 'This device’s storage is full.' : 'The browser is not letting Parlour use its storage.';
}
