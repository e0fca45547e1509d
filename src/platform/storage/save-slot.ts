import * as v from 'valibot';
import { upgradeSave } from '../../logic/match/migrations';
import type { Save } from '../../logic/match/save';
import { parsedOrNull } from '../../logic/schema';
import { discardSave } from '../players/results';
import { readCurrent, UNREAD, writeCurrent, type Current, type Head } from './current-save';
import type { LocalNote } from './local-notes';
import type { Store } from './storage';

/** What became of a write. `stale` hands back the game that was not written. */
export type WriteReport =
  | { readonly status: 'saved'; readonly hasDisplaced?: boolean }
  | { readonly status: 'stale'; readonly save: Save }
  | { readonly status: 'failed'; readonly save: Save; readonly error: unknown };

/** A game that is not in the store yet, and the heads that it may be written over. */
export interface UnsavedGame {
  readonly heads: readonly Head[];
  /** Finished games that a later write overtook. Each is still stored, or its result would be lost. */
  readonly overtaken: readonly Save[];
  readonly save: Save;
}

// It was a Save when it was noted, and is checked in full when it is next read from the store.
const notedSave = v.pipe(
  v.unknown(),
  v.transform(upgradeSave),
  v.custom<Save>((save) =>
    v.is(v.object({ id: v.string(), game: v.string(), owner: v.string(), revision: v.number() }), save),
  ),
);
const noteSchema = v.object({
  heads: v.array(v.nullable(v.string())),
  overtaken: v.optional(v.array(notedSave), []),
  save: notedSave,
});

/** The game in a note that a closing page left, or null if the note holds none. */
export function unsavedIn(note: unknown): UnsavedGame | null {
  return parsedOrNull(noteSchema, note);
}

/** Where one game's current save is kept. It has one write in flight at a time, and coalesces the rest. */
export class SaveSlot {
  /** What the store holds, if no other tab has written. There are two while a write may or may not have gone in. */
  private heads: readonly Head[] = [null];
  private unsaved: Save | null = null;
  private overtaken: Save[] = [];
  private noted: Save | null = null;
  private unreadable: Head = null;
  private hasDisplaced = false;
  private draining: Promise<void> | null = null;

  constructor(
    /** The key that holds the id of the current save. */
    private readonly pointer: string,
    private readonly store: Store,
    private readonly localNote: LocalNote,
    private readonly report: (report: WriteReport) => void,
  ) {}

  /** What is waiting to be stored, or null. */
  get pending(): UnsavedGame | null {
    return this.unsaved && { heads: this.heads, overtaken: this.overtaken, save: this.unsaved };
  }

  /** The current record, unchecked, or null. From here on, this tab counts as up to date. */
  async read(): Promise<unknown> {
    await this.flush();
    if (this.unsaved === null) await this.rescue();
    if (this.unsaved !== null) return this.unsaved;
    try {
      const { head, save } = await this.current();
      this.heads = [head];
      return save;
    } catch (error) {
      this.heads = [UNREAD];
      throw error;
    }
  }

  /** Whether another tab has played on since this one last read or wrote. */
  async isStale(): Promise<boolean> {
    await this.draining;
    if (this.unsaved !== null) return false;
    const { head } = await this.current();
    const hasMovedOn = head !== null && !this.heads.includes(head);
    return this.unsaved === null && (hasMovedOn || unsavedIn(this.localNote.read()) !== null);
  }

  /** Makes this the current game. The game that it replaces is deleted, unless History has it. */
  write(save: Save): void {
    if (this.unsaved?.outcome && this.unsaved.id !== save.id) this.overtaken.push(this.unsaved);
    this.unsaved = save;
    void this.flush();
  }

  /** Settles once the writes so far have ended, trying a failed one again. True if nothing is unsaved. */
  async flush(): Promise<boolean> {
    if (this.unsaved !== null) this.draining ??= this.drain();
    await this.draining;
    return this.unsaved === null;
  }

  /** Notes down what is unsaved. Called as the page goes away. */
  noteUnsaved(): void {
    if (this.unsaved !== null && this.localNote.write(this.pending)) this.noted = this.unsaved;
  }

  /** Deletes the current game, unless History has it. False if another tab has moved it on. */
  async abandon(): Promise<boolean> {
    await this.draining;
    if (this.unsaved !== null) this.report({ status: 'saved' });
    this.unsaved = null;
    this.localNote.erase();
    return this.store.atomically(async (records) => {
      const { id, head } = await readCurrent(records, this.pointer);
      if (head !== null && !this.heads.includes(head)) return false;
      await records.remove(this.pointer);
      if (id !== null) await discardSave(records, id);
      return true;
    });
  }

  /** Marks the record just read as one that cannot be opened, so that a new game sets it aside. */
  keepUnreadable(): void {
    [this.unreadable] = this.heads;
  }

  private async drain(): Promise<void> {
    for (let save = this.unsaved; save !== null; save = this.unsaved) {
      try {
        for (; this.overtaken.length > 0; this.overtaken.shift()) await this.commit(this.overtaken[0]);
        const isWritten = await this.commit(save);
        const latest = this.unsaved ?? save;
        if (!isWritten || latest === save) this.settle(latest, isWritten);
      } catch (error) {
        this.report({ status: 'failed', save: this.unsaved ?? save, error });
        break;
      }
    }
    this.draining = null;
  }

  private settle(save: Save, isWritten: boolean): void {
    const hasOwnNote =
      this.noted !== null && unsavedIn(this.localNote.read())?.save.savedAt === this.noted.savedAt;
    // While this page was away, another found its note and stored the game for it.
    const wasRescued = this.noted === save && !hasOwnNote;
    if (hasOwnNote) this.localNote.erase();
    const { hasDisplaced } = this;
    this.unsaved = null;
    this.noted = null;
    this.hasDisplaced = false;
    this.report(isWritten || wasRescued ? { status: 'saved', hasDisplaced } : { status: 'stale', save });
  }

  /** Writes what a closing page noted down. It is left unsaved if the store still will not take it. */
  private async rescue(): Promise<void> {
    const note = unsavedIn(this.localNote.read());
    if (note === null) return;
    this.heads = note.heads;
    try {
      for (const save of [...note.overtaken, note.save]) await this.commit(save);
      this.localNote.erase();
    } catch (error) {
      this.overtaken = [...note.overtaken];
      this.unsaved = note.save;
      this.noted = note.save;
      this.report({ status: 'failed', save: note.save, error });
    }
  }

  private async commit(save: Save): Promise<boolean> {
    const expected = this.heads;
    try {
      const written = await this.store.atomically(async (records) => {
        const writing = await writeCurrent(records, this.pointer, save, expected, this.unreadable);
        if (writing) this.heads = [...expected, writing.head];
        return writing;
      });
      this.heads = written ? [written.head] : expected;
      this.hasDisplaced ||= written?.hasDisplaced ?? false;
      return written !== null;
    } catch (error) {
      this.heads = expected;
      throw error;
    }
  }

  private current(): Promise<Current> {
    return this.store.atomically((records) => readCurrent(records, this.pointer));
  }
}
