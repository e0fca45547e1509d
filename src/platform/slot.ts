import * as v from 'valibot';
import type { Save } from '../logic/match/save';
import { PREFIX } from '../logic/players/keys';
import type { Jotter } from './jotter';
import { discard, record } from './players/ledger';
import type { Records, Store } from './storage';

/** Which write is the latest. Two tabs can arrive at the same revision, so it includes the time. */
type Head = string | null;

/** What became of a write. `stale` hands back the game that was not written. */
export type WriteReport =
  | { readonly status: 'saved' }
  | { readonly status: 'stale'; readonly save: Save }
  | { readonly status: 'failed'; readonly save: Save; readonly error: unknown };

const stamped = v.object({ revision: v.number(), savedAt: v.number() });
const noteSchema = v.object({
  heads: v.array(v.nullable(v.string())),
  // The note was a Save when it was jotted, and is checked in full when it is next read from the store.
  save: v.custom<Save>((save) => v.is(v.object({ id: v.string(), revision: v.number() }), save)),
});

function headOf(id: string, revision: number, savedAt: number): string {
  return `${id}@${revision}@${savedAt}`;
}

/** Where one game's current save is kept. It has one write in flight at a time, and coalesces the rest. */
export class Slot {
  private seen: Head = null;
  private writing: Head = null;
  private unsaved: Save | null = null;
  /** Finished games that a later write overtook. Each is still stored, or its result would be lost. */
  private readonly overtaken: Save[] = [];
  private unreadable: Head = null;
  private draining: Promise<void> | null = null;

  constructor(
    /** The key that holds the id of the current save. */
    private readonly pointer: string,
    private readonly store: Store,
    private readonly jotter: Jotter,
    private readonly report: (report: WriteReport) => void,
  ) {}

  /** The current record, unchecked, or null. From here on, this tab counts as up to date. */
  async read(): Promise<unknown> {
    await this.flush();
    if (this.unsaved !== null) return this.unsaved;
    const rescued = await this.rescue();
    if (rescued !== null) return rescued;
    const { head, save } = await this.store.atomically((records) => this.current(records));
    this.seen = head;
    return save;
  }

  /** Whether another tab has written since this one last read or wrote. */
  async isStale(): Promise<boolean> {
    if (this.unsaved !== null) return false;
    const { head } = await this.store.atomically((records) => this.current(records));
    return this.unsaved === null && head !== null && head !== this.seen;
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
  jot(): void {
    if (this.unsaved !== null) this.jotter.write({ heads: [this.seen, this.writing], save: this.unsaved });
  }

  /** Deletes the current game, unless History has it. False if another tab has moved it on. */
  async abandon(): Promise<boolean> {
    await this.draining;
    if (this.unsaved !== null) this.report({ status: 'saved' });
    this.unsaved = null;
    this.jotter.erase();
    return this.store.atomically(async (records) => {
      const { id, head } = await this.current(records);
      if (head !== null && head !== this.seen) return false;
      await records.remove(this.pointer);
      if (id !== null) await discard(records, id);
      return true;
    });
  }

  /** Marks the record just read as one that cannot be opened, so that a new game sets it aside. */
  keepUnreadable(): void {
    this.unreadable = this.seen;
  }

  private async drain(): Promise<void> {
    for (let save = this.unsaved; save !== null; save = this.unsaved) {
      try {
        for (; this.overtaken.length > 0; this.overtaken.shift())
          await this.commit(this.overtaken[0], [this.seen]);
        const written = await this.commit(save, [this.seen]);
        const latest = this.unsaved ?? save;
        if (!written || latest === save) {
          this.unsaved = null;
          this.jotter.erase();
          this.report(written ? { status: 'saved' } : { status: 'stale', save: latest });
        }
      } catch (error) {
        this.writing = null;
        this.report({ status: 'failed', save: this.unsaved ?? save, error });
        break;
      }
    }
    this.draining = null;
  }

  /** Writes what a closing page jotted down. Returns it if the store still will not take it. */
  private async rescue(): Promise<Save | null> {
    const note = this.jotter.read();
    if (!v.is(noteSchema, note)) return null;
    try {
      await this.commit(note.save, note.heads);
      this.jotter.erase();
      return null;
    } catch (error) {
      this.unsaved = note.save;
      this.report({ status: 'failed', save: note.save, error });
      return note.save;
    }
  }

  private async commit(save: Save, expected: readonly Head[]): Promise<boolean> {
    const isWritten = await this.store.atomically(async (records) => {
      const old = await this.current(records);
      if (old.head !== null && !expected.includes(old.head)) return false;
      this.seen = old.head;
      if (old.head !== null && old.head === this.unreadable)
        await records.set(PREFIX.aside + old.head, old.save);

      const revision = Math.max(old.revision, save.revision) + 1;
      this.writing = headOf(save.id, revision, save.savedAt);
      await records.set(PREFIX.save + save.id, { ...save, revision });
      await record(records, save);
      if (old.id !== save.id) await records.set(this.pointer, save.id);
      if (old.id !== save.id && old.id !== null) await discard(records, old.id);
      return true;
    });
    if (isWritten) this.seen = this.writing;
    return isWritten;
  }

  private async current(
    records: Records,
  ): Promise<{ id: string | null; revision: number; head: Head; save: unknown }> {
    const id = await records.get(this.pointer);
    const save = typeof id === 'string' ? await records.get(PREFIX.save + id) : null;
    if (typeof id !== 'string' || save === null) return { id: null, revision: 0, head: null, save: null };
    const { revision, savedAt } = v.is(stamped, save) ? save : { revision: 0, savedAt: 0 };
    return { id, revision, head: headOf(id, revision, savedAt), save };
  }
}
