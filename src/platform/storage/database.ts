import { openDB, type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction } from 'idb';
import { Failure } from '../../logic/result';
import { msg } from '../../logic/text/message';

type Transaction = IDBPTransaction<unknown, [string], 'readwrite'>;

/** The database's only object store, within a transaction. */
export type Table = IDBPObjectStore<unknown, [string], string, 'readwrite'>;

const NAME = 'parlour';
const TABLE: string = 'keyvaluepairs';
const PATIENCE_MS = 10_000;
const NO_ANSWER = msg('The browser’s storage is not answering. Closing Parlour’s other tabs may free it.');

const running = new Set<Transaction>();
let connection: Promise<IDBPDatabase> | null = null;
/** While the page is in the back/forward cache: settles when it comes back. */
let comingBack: Promise<unknown> | null = null;

/** Runs some work in one transaction. Nothing of a failure is remembered, so the next call tries afresh. */
export async function transact<T>(work: (table: Table) => Promise<T>): Promise<T> {
  const transaction = await begin();
  running.add(transaction);
  // The first request is answered once no other page holds the database.
  const working = inTime(transaction.store.getKey('')).then(() => work(transaction.store));
  // A failed request has ended the transaction already; a fault of `work` itself has not.
  working.catch(() => abort(transaction));
  try {
    return (await Promise.all([working, transaction.done]))[0];
  } catch (error) {
    const wasPutAway = !running.has(transaction);
    if (wasPutAway) return await transact(work);
    throw error;
  } finally {
    running.delete(transaction);
  }
}

/** Safari freezes a page that has been left. A transaction frozen with it would lock every other page out. */
export function releaseDatabaseWhileAway(page: EventTarget = window): void {
  page.addEventListener('pagehide', (event) => {
    if (!('persisted' in event && event.persisted)) return;
    comingBack = new Promise((resolve) => page.addEventListener('pageshow', resolve, { once: true }));
    void comingBack.then(() => (comingBack = null));
    running.forEach(abort);
    running.clear();
  });
}

async function begin(isFirstTry = true): Promise<Transaction> {
  await comingBack;
  try {
    const database = await inTime((connection ??= connect()));
    return comingBack ? await begin() : database.transaction(TABLE, 'readwrite');
  } catch (error) {
    connection = null;
    // A browser may close the connection without a word, as Safari does in the background.
    if (isFirstTry && !(error instanceof Failure)) return begin(false);
    throw error;
  }
}

// No version is asked for, since databases of versions 1 and 2 are both about, with the same table.
async function connect(): Promise<IDBPDatabase> {
  const forget = (): void => void (connection = null);
  const opened = await openDB(NAME, undefined, {
    upgrade: (database) => void database.createObjectStore(TABLE),
    blocking: () => (opened.close(), forget()),
    terminated: forget,
  });
  return opened;
}

function inTime<T>(answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Failure(NO_ANSWER)), PATIENCE_MS);
    answer.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

function abort(transaction: Transaction): void {
  try {
    transaction.abort();
  } catch {
    // It has ended, or is being committed, which needs no more of this page.
  }
}
