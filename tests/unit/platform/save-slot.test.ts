import { describe, expect, it, vi } from 'vitest';
import { FRIENDS, matchOf } from '../../support/connect4';
import { device } from '../../support/device';

const WON = '1 2 1 2 1 2 1';
const saveOf = (keys, id = 'a') => matchOf(keys, FRIENDS, id).save;

it('ends a burst of writes with the last one', async () => {
  const { openTab, storedMoves } = device();
  const { write } = openTab();
  await Promise.all(['1', '1 2', '1 2 3'].map((keys) => write(saveOf(keys))));
  expect(await storedMoves()).toBe(3);
});

it('deletes a replaced game only if it is unfinished', async () => {
  const { disk, openTab } = device();
  const { write } = openTab();
  for (const save of [saveOf(WON, 'a'), saveOf('1', 'b'), saveOf('', 'c')]) await write(save);
  expect([...disk.records.keys()].toSorted((a, b) => a.localeCompare(b))).toEqual([
    'current:guest:connect4',
    'result:a',
    'save:a',
    'save:c',
  ]);
});

it('sets an unreadable record aside', async () => {
  const { disk, openTab } = device();
  disk.records.set('current:guest:connect4', 'x').set('save:x', 'garbage');
  const { slot, write } = openTab();
  await slot.read();
  slot.keepUnreadable();
  await write(saveOf(''));
  expect(disk.records.get('aside:x@0@0')).toBe('garbage');
});

describe('a stale tab', () => {
  async function twoTabs() {
    const { openTab, storedMoves } = device();
    const [fresh, stale] = [openTab(), openTab()];
    await fresh.write(saveOf('1'));
    await stale.slot.read();
    await fresh.write(saveOf('1 2 3'));
    return { fresh, stale, storedMoves };
  }

  it('knows that it is stale', async () => {
    const { fresh, stale } = await twoTabs();
    expect([await fresh.slot.isStale(), await stale.slot.isStale()]).toEqual([false, true]);
  });

  it('can neither overwrite, replace nor abandon the game', async () => {
    const { stale, storedMoves } = await twoTabs();
    await stale.write(saveOf('1 7'));
    await stale.write(saveOf('', 'b'));
    expect([stale.reports, await stale.slot.abandon(), await storedMoves()]).toEqual([
      ['stale', 'stale'],
      false,
      3,
    ]);
  });
});

it('does not mistake another tab’s write for the one that was in flight as a page closed', async () => {
  const { disk, openTab, storedMoves } = device();
  const [closing, other] = [openTab(), openTab()];
  await closing.write(saveOf('1'));
  await other.slot.read();
  disk.stalled = true;
  closing.slot.write({ ...saveOf('1 2'), savedAt: 2 });
  await vi.waitFor(() => expect(disk.stalled).toBe(false));
  await other.write({ ...saveOf('1 5 5 5'), savedAt: 3 });
  closing.slot.noteUnsaved();
  expect(await storedMoves()).toBe(4);
});

describe('a failed write', () => {
  async function failed() {
    const machine = device();
    const tab = machine.openTab();
    await tab.write(saveOf('1'));
    machine.disk.full = true;
    await tab.write(saveOf('1 2'));
    return { ...machine, ...tab };
  }

  it('is reported, kept in memory, and stored once there is room', async () => {
    const { disk, slot, reports, storedMoves } = await failed();
    expect([reports.at(-1), (await slot.read()).log.length, await storedMoves()]).toEqual(['failed', 2, 1]);
    disk.full = false;
    expect([await slot.flush(), reports.at(-1), await storedMoves()]).toEqual([true, 'saved', 2]);
  });

  it('is rescued from the note that the closing page left', async () => {
    const { disk, slot, storedMoves } = await failed();
    slot.noteUnsaved();
    expect(await storedMoves()).toBe(2);
    disk.full = false;
    expect([await storedMoves(), disk.note]).toEqual([2, null]);
  });

  it('is stored later, if its note was found while the store was still full', async () => {
    const { disk, slot, openTab, storedMoves } = await failed();
    slot.noteUnsaved();
    const reloaded = openTab();
    await reloaded.slot.read();
    disk.full = false;
    expect([await reloaded.slot.flush(), reloaded.reports, await storedMoves()]).toEqual([
      true,
      ['failed', 'saved'],
      2,
    ]);
  });

  it('is not called stale if the next page stored it from the note', async () => {
    const { disk, slot, reports, openTab } = await failed();
    slot.noteUnsaved();
    disk.full = false;
    const next = openTab();
    await next.slot.read();
    await next.write(saveOf('1 2 3'));
    expect([await slot.flush(), reports.at(-1), await slot.isStale()]).toEqual([true, 'saved', true]);
  });

  it('is not rescued over newer progress', async () => {
    const { disk, slot, openTab, storedMoves } = await failed();
    disk.full = false;
    const other = openTab();
    await other.slot.read();
    await other.write(saveOf('1 5 5 5'));
    slot.noteUnsaved();
    expect(await storedMoves()).toBe(4);
  });
});

it('keeps both games if one was begun while the other could not be read', async () => {
  const { store, openTab, storedMoves } = device();
  await openTab().write(saveOf('1 2 3'));
  const { slot, write, reports } = openTab();
  vi.spyOn(store, 'get').mockRejectedValueOnce(new Error('lost'));
  await expect(slot.read()).rejects.toThrow('lost');
  await write(saveOf('4', 'b'));
  expect([reports, await storedMoves()]).toEqual([['saved'], 1]);
  expect(await store.get('named:guest:connect4:a')).toMatchObject({
    reason: 'displaced',
    save: { log: { length: 3 } },
  });
});
