import * as v from 'valibot';
import { GUEST, resultOf, type Save } from '../logic/match/save';
import type { Jotter } from './jotter';
import type { Store } from './storage';

/** Which write is the latest. Two tabs can arrive at the same revision, so it includes the time. */
type Head = string | null;

/** What became of a write. `stale` hands back the game that was not written. */
export type WriteReport =
  | { readonly status: 'saved' }
  | { readonly status: 'stale'; readonly save: Save }
  | { readonly status: 'failed'; readonly save: Save; readonly error: unknown };

const stamped = v.object({ revision: v.number(), savedAt: v.number() });
const unfinished = v.object({ outcome: v.null() });
const noteSchema = v.object({
  heads: v.array(v.nullable(v.string())),
  // The note was a Save when it was jotted, and is checked in full when it is next read from the store.
  save: v.custom<Save>((save) => v.is(v.object({ id: v.string(), revision: v.number() }), save)),
});

/** The prefix of the keys under which records that could not be opened are kept. */
export const SET_ASIDE = 'aside:';

function saveKey(id: string): string {
  return `save:${id}`;
}

function headOf(id: string, revision: number, savedAt: number): string {
  return `${id}@${revision}@${savedAt}`;
}

/** Where one game's current save is kept. It has one write in flight at a time, and coalesces the rest. */
export class Slot {
  private readonly pointer: string;
  private seen: Head = null;
  private writing: Head = null;
  private unsaved: Save | null = null;
  private unreadable: Head = null;
  private draining: Promise<void> | null = null;

  constructor(
    game: string,
    private readonly store: Store,
    private readonly jotter: Jotter,
    private readonly report: (report: WriteReport) => void,
  ) {
    this.pointer = `current:${GUEST}:${game}`;
  }

  /** The current record, unchecked, or null. From here on, this tab counts as up to date. */
  async read(): Promise<unknown> {
    await this.flush();
    if (this.unsaved !== null) return this.unsaved;
    const rescued = await this.rescue();
    if (rescued !== null) return rescued;
    const { head, record } = await this.store.exclusively(() => this.current());
    this.seen = head;
    return record;
  }

  /** Whether another tab has written since this one last read or wrote. */
  async isStale(): Promise<boolean> {
    if (this.unsaved !== null) return false;
    const { head } = await this.current();
    return this.unsaved === null && head !== null && head !== this.seen;
  }

  /** Makes this the current game. An unfinished game that it replaces is deleted. */
  write(save: Save): void {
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

  /** Deletes the current game if it is unfinished. False if another tab has moved it on. */
  async abandon(): Promise<boolean> {
    await this.draining;
    if (this.unsaved !== null) this.report({ status: 'saved' });
    this.unsaved = null;
    this.jotter.erase();
    return this.store.exclusively(async () => {
      const { id, head, record } = await this.current();
      if (head !== null && head !== this.seen) return false;
      await this.store.remove(this.pointer);
      if (id !== null && v.is(unfinished, record)) await this.store.remove(saveKey(id));
      this.seen = null;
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

  private commit(save: Save, expected: readonly Head[]): Promise<boolean> {
    const { store } = this;
    return store.exclusively(async () => {
      const old = await this.current();
      if (old.head !== null && !expected.includes(old.head)) return false;
      this.seen = old.head;
      const unreadable = old.head !== null && old.head === this.unreadable;
      if (unreadable) await store.set(SET_ASIDE + old.head, old.record);

      const revision = Math.max(old.revision, save.revision) + 1;
      this.writing = headOf(save.id, revision, save.savedAt);
      await store.set(saveKey(save.id), { ...save, revision });
      if (old.id !== save.id) await store.set(this.pointer, save.id);
      this.seen = this.writing;

      const result = resultOf(save);
      await (result ? store.set(`result:${save.id}`, result) : store.remove(`result:${save.id}`));
      if (old.id === null || old.id === save.id) return true;
      if (unreadable || v.is(unfinished, old.record)) await store.remove(saveKey(old.id));
      return true;
    });
  }

  private async current(): Promise<{ id: string | null; revision: number; head: Head; record: unknown }> {
    const id = await this.store.get(this.pointer);
    const record = typeof id === 'string' ? await this.store.get(saveKey(id)) : null;
    if (typeof id !== 'string' || record === null) return { id: null, revision: 0, head: null, record: null };
    const { revision, savedAt } = v.is(stamped, record) ? record : { revision: 0, savedAt: 0 };
    return { id, revision, head: headOf(id, revision, savedAt), record };
  }
}
