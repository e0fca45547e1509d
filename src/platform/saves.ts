import { signal } from '@preact/signals';
import { jotter } from './jotter';
import { SET_ASIDE, Slot, type WriteReport } from './slot';
import { store, storedUnder } from './storage';

const slots = new Map<string, Slot>();

/** What became of each game's latest write. */
export const writeReports = signal<Readonly<Record<string, WriteReport>>>({});

export function slotOf(game: string): Slot {
  const slot =
    slots.get(game) ??
    new Slot(game, store, jotter(`unsaved:${game}`), (report) => {
      writeReports.value = { ...writeReports.peek(), [game]: report };
    });
  slots.set(game, slot);
  return slot;
}

/** True once every game is safely stored. */
export async function flushSaves(): Promise<boolean> {
  const flushed = await Promise.all([...slots.values()].map((slot) => slot.flush()));
  return flushed.every(Boolean);
}

/** Makes sure that a move made just before the page closes is not lost. */
export function guardSaves(): void {
  const jot = (): void => slots.forEach((slot) => slot.jot());
  window.addEventListener('pagehide', jot);
  document.addEventListener('visibilitychange', () => document.hidden && jot());
}

/** The records that could not be opened and were kept. */
export function setAsideSaves(): Promise<unknown[]> {
  return storedUnder(SET_ASIDE);
}
