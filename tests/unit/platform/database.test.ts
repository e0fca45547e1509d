import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { english } from '../../support/english';

/** A page of its own, on the same device as the others of its test. */
async function openPage() {
  vi.resetModules();
  const window = new EventTarget();
  (await import('../../../src/platform/storage/database')).releaseDatabaseWhileAway(window);
  const tell = (type) => window.dispatchEvent(Object.assign(new Event(type), { persisted: true }));
  return { ...(await import('../../../src/platform/storage/storage')), tell };
}

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => void vi.useRealTimers());

it('opens the database as the first release made it', async () => {
  const old = await openDB('parlour', 2, {
    upgrade: (made) =>
      ['keyvaluepairs', 'local-forage-detect-blob-support'].map((name) => made.createObjectStore(name)),
  });
  await old.put('keyvaluepairs', { volume: 1 }, 'settings');
  expect(await (await openPage()).store.get('settings')).toEqual({ volume: 1 });
});

it('tries again after an opening has failed, and meanwhile knows what it could not store', async () => {
  const { store, refusedRecords } = await openPage();
  const open = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Lost', 'UnknownError');
  });
  await expect(store.set('a', 1)).rejects.toThrow('Lost');
  expect([...refusedRecords]).toEqual([['a', 1]]);
  open.mockRestore();
  await store.set('a', 2);
  expect([await store.get('a'), refusedRecords.size]).toEqual([2, 0]);
});

it('lets go of the database while its page is put away, and does its work on coming back', async () => {
  const [away, next] = [await openPage(), await openPage()];
  let runs = 0;
  const interrupted = away.store.atomically(async (records) => {
    await records.set('begun', ++runs);
    if (runs === 1) away.tell('pagehide');
    await records.set('ended', runs);
  });
  await vi.waitFor(() => expect(runs).toBe(1));
  const late = away.store.set('late', true);
  await next.store.set('next', true);
  expect(await next.store.keysUnder('')).toEqual(['next']);

  away.tell('pageshow');
  await Promise.all([interrupted, late]);
  expect(Object.fromEntries(await next.store.under(''))).toEqual({
    begun: 2,
    ended: 2,
    late: true,
    next: true,
  });
});

it('changes nothing if the work fails', async () => {
  const { store } = await openPage();
  const failing = store.atomically(async (records) => {
    await records.set('a', 1);
    throw new Error('no');
  });
  await expect(failing).rejects.toThrow('no');
  expect(await store.get('a')).toBeNull();
});

it('says so when the database never answers', async () => {
  const { store, storageFault } = await openPage();
  vi.spyOn(indexedDB, 'open').mockImplementation(() => new IDBOpenDBRequest());
  vi.useFakeTimers();
  const fault = store.get('a').catch(storageFault);
  await vi.runAllTimersAsync();
  expect(english(await fault)).toContain('not answering');
});
