import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import localforage from 'localforage';

/** Plain values under keys. A key that holds nothing gives null. */
export interface Records {
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown): Promise<void>;
  remove(key: string): Promise<void>;
  /** Every record whose key starts with a prefix. */
  under(prefix: string): Promise<Map<string, unknown>>;
  keysUnder(prefix: string): Promise<string[]>;
}

/** A place where records outlive the page. */
export interface Store extends Records {
  /** Makes all of some changes or none, while other tabs wait. `work` may await only the records that it is given. */
  atomically<T>(work: (records: Records) => Promise<T>): Promise<T>;
}

const [NAME, TABLE] = ['parlour', 'keyvaluepairs'];

// Pinned to IndexedDB: localforage would otherwise fall back silently to a different, empty store.
const database = localforage.createInstance({ name: NAME, storeName: TABLE, driver: localforage.INDEXEDDB });
let connection: Promise<IDBPDatabase> | null = null;

export const store: Store = {
  get: (key) => database.getItem(key),
  set: async (key, value) => {
    await database.setItem(key, value);
  },
  remove: (key) => database.removeItem(key),
  under: (prefix) => transact((records) => records.under(prefix)),
  keysUnder: (prefix) => transact((records) => records.keysUnder(prefix)),
  atomically: transact,
};

/** A failure whose message is written for a player. */
export class Trouble extends Error {}

/** Why storage failed, as a sentence for a player. */
export function storageFault(error: unknown): string {
  if (error instanceof Trouble) return error.message;
  const full = error instanceof Error && error.name === 'QuotaExceededError';
  return full ? 'This device’s storage is full.' : 'The browser is not letting Parlour use its storage.';
}

// localforage has neither ranges nor transactions, so those go straight to the database that it has made.
async function connect(): Promise<IDBPDatabase> {
  await database.ready();
  const forget = (): void => void (connection = null);
  const opened = await openDB(NAME, undefined, {
    blocking: () => (opened.close(), forget()),
    terminated: forget,
  });
  return opened;
}

async function begin(): Promise<IDBPTransaction<unknown, [string], 'readwrite'>> {
  try {
    return (await (connection ??= connect())).transaction(TABLE, 'readwrite');
  } catch (error) {
    connection = null;
    throw error;
  }
}

async function transact<T>(work: (records: Records) => Promise<T>): Promise<T> {
  // A browser may close the connection without a word, as Safari does in the background, so it gets a second try.
  const transaction = await begin().catch(begin);
  const table = transaction.store;
  const rangeOf = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uFFFF`);
  const keysUnder = async (prefix: string): Promise<string[]> =>
    (await table.getAllKeys(rangeOf(prefix))).filter((key) => typeof key === 'string');
  const working = work({
    get: async (key): Promise<unknown> => (await table.get(key)) ?? null,
    set: async (key, value) => {
      await table.put(value, key);
    },
    remove: (key) => table.delete(key),
    keysUnder,
    async under(prefix) {
      const [keys, values]: [string[], unknown[]] = await Promise.all([
        keysUnder(prefix),
        table.getAll(rangeOf(prefix)),
      ]);
      return new Map(keys.map((key, place) => [key, values[place]]));
    },
  });
  // A failed request has ended the transaction already; a fault of `work` itself has not.
  working.catch(() => transaction.error ?? transaction.abort()).catch(() => undefined);
  return (await Promise.all([working, transaction.done]))[0];
}
