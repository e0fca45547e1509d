import { signal } from '@preact/signals';
import { GUEST } from '../../logic/match/save';
import { currentKey, ownerIn, PREFIX } from '../../logic/players/keys';
import { releaseDatabaseWhileAway } from './database';
import { localNote, noteNames } from './local-notes';
import { SaveSlot, unsavedIn, type WriteReport } from './save-slot';
import { refusedRecords, store } from './storage';
import type { Unsaved } from './unsaved';

const UNSAVED = 'unsaved:';

const slots = new Map<string, SaveSlot>();

/** What became of each game's latest write. */
export const writeReports = signal<Readonly<Record<string, WriteReport>>>({});

/** Where someone's game in progress is kept. */
export function slotOf(game: string, owner: string): SaveSlot {
  const key = currentKey(owner, game);
  const slot =
    slots.get(key) ??
    new SaveSlot(key, store, localNote(UNSAVED + noteName(game, owner)), (report) => {
      writeReports.value = { ...writeReports.peek(), [game]: report };
    });
  slots.set(key, slot);
  return slot;
}

/** Drops whatever of someone's could not be stored, so that it is not written after their account has gone. */
export function forgetSlots(owner: string): void {
  for (const key of slots.keys()) if (ownerIn(key) === owner) slots.delete(key);
}

/** The name of a note about someone's game. */
export function noteName(game: string, owner: string): string {
  return owner === GUEST ? game : `${owner}:${game}`;
}

/** True once every game is safely stored. */
export async function flushSaves(): Promise<boolean> {
  const flushed = await Promise.all([...slots.values()].map((slot) => slot.flush()));
  return flushed.every(Boolean);
}

/** Tries once more to store everything, what earlier visits left in notes too, and gives what is still unsaved. */
export async function gatherUnsaved(): Promise<Unsaved> {
  const records = new Map<string, unknown>();
  for (const name of noteNames().filter((some) => some.startsWith(UNSAVED))) {
    const note = localNote(name).read();
    const save = unsavedIn(note)?.save;
    if (save) await slotOf(save.game, save.owner).read();
    // Any other such note is named after the record that it stands for.
    else if (note) records.set(name.slice(UNSAVED.length), note);
  }
  await flushSaves();
  return {
    games: [...slots.values()].flatMap((slot) => slot.pending ?? []),
    records: new Map([...records, ...refusedRecords]),
  };
}

/** Makes sure that a move made just before the page closes is not lost. */
export function guardSaves(): void {
  window.addEventListener('pagehide', noteUnsavedWrites);
  document.addEventListener('visibilitychange', () => document.hidden && noteUnsavedWrites());
  releaseDatabaseWhileAway();
}

export function noteUnsavedWrites(): void {
  for (const slot of slots.values()) slot.noteUnsaved();
}

/** The records that could not be opened and were kept. */
export async function readSetAside(): Promise<unknown[]> {
  return [...(await store.under(PREFIX.aside)).values()];
}
