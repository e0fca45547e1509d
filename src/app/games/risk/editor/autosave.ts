import * as v from 'valibot';
import { PREFIX } from '../../../../logic/players/keys';
import { draftSchema, type Draft } from '../../../../logic/games/risk/editor/draft';
import { parsedOrNull } from '../../../../logic/schema';
import { localNote } from '../../../../platform/storage/local-notes';
import { store } from '../../../../platform/storage/storage';
import { DRAFT } from '../../../../logic/games/risk/map/keys';

/** The draft, and whether it has changes that are not in the library. */
export interface Work {
  readonly draft: Draft;
  readonly isChanged: boolean;
  /** The drafts that Undo leads back through. */
  readonly past: readonly Draft[];
}

const STEPS_KEPT = 20;

const recordSchema = v.object({
  version: v.literal(1),
  savedAt: v.number(),
  draft: draftSchema,
  isChanged: v.boolean(),
  past: v.array(draftSchema),
});

type DraftRecord = v.InferOutput<typeof recordSchema>;

/** Keeps the editor's draft, with one write in flight at a time. */
export class Autosave {
  private readonly note = localNote(`unsaved:${DRAFT}`);
  private unsaved: DraftRecord | null = null;
  private writing: Promise<void> | null = null;
  private seenAt = 0;

  /** `report` hears of each write: its error, or null. */
  constructor(private readonly report: (error: unknown) => void) {}

  /** The stored draft, if this tab has not seen it yet. One that cannot be opened is set aside. */
  async readNew(): Promise<Work | null> {
    await this.writing;
    const [noted, stored] = [this.note.read(), await store.get(DRAFT)];
    if (stored !== null && !v.is(recordSchema, stored)) {
      await store.set(`${PREFIX.aside}${DRAFT}@${Date.now()}`, stored);
      await store.remove(DRAFT);
    }
    const [latest] = [noted, stored]
      .flatMap((some) => parsedOrNull(recordSchema, some) ?? [])
      .toSorted((a, b) => b.savedAt - a.savedAt);
    if (latest === undefined || latest.savedAt <= this.seenAt) return null;
    this.seenAt = latest.savedAt;
    return latest;
  }

  write(work: Work): void {
    this.seenAt = Math.max(Date.now(), this.seenAt + 1);
    this.unsaved = { version: 1, savedAt: this.seenAt, ...work, past: work.past.slice(-STEPS_KEPT) };
    this.writing ??= this.drain();
  }

  /** Notes down what is unsaved. Called as the page goes away. */
  jot(): void {
    if (this.unsaved !== null) this.note.write({ ...this.unsaved, past: this.unsaved.past.slice(-1) });
  }

  private async drain(): Promise<void> {
    try {
      for (let record = this.unsaved; record !== null; record = this.unsaved) {
        await store.set(DRAFT, record);
        if (this.unsaved === record) this.unsaved = null;
      }
      this.note.erase();
      this.report(null);
    } catch (error) {
      this.report(error);
    }
    this.writing = null;
  }
}
