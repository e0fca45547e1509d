import { effect } from '@preact/signals';
import * as v from 'valibot';
import { draftSchema } from '../../../../logic/games/risk/editor/draft';
import { DRAFT } from '../../../../logic/games/risk/map/keys';
import { asideKey } from '../../../../logic/players/keys';
import { parsedOrNull } from '../../../../logic/schema';
import { msg, sentences } from '../../../../logic/text/message';
import { localNote } from '../../../../platform/storage/local-notes';
import { storageFault, store } from '../../../../platform/storage/storage';
import { dismiss, notify } from '../../../../ui/shell/notices';
import { EDITOR_TOPIC, type EditorController } from './controller';

const STEPS_STORED = 20;
const UNSAVED_TOPIC = 'unsaved:draft';

const recordSchema = v.object({
  version: v.literal(1),
  savedAt: v.number(),
  draft: draftSchema,
  isChanged: v.boolean(),
  past: v.array(draftSchema),
});

/** Stores the editor's draft, with one write in flight at a time. */
export class Autosave {
  private readonly note = localNote(`unsaved:${DRAFT}`);
  private unsaved: v.InferOutput<typeof recordSchema> | null = null;
  private writing: Promise<void> | null = null;
  private seenAt = 0;

  /** The stored draft, if this tab has not seen it yet. One that cannot be opened is set aside. */
  async readNew(): Promise<v.InferOutput<typeof recordSchema> | null> {
    await this.writing;
    const noted = this.note.read();
    const stored = await store.get(DRAFT);
    if (stored !== null && !v.is(recordSchema, stored)) {
      await store.set(asideKey(DRAFT, Date.now()), stored);
      await store.remove(DRAFT);
    }
    const [latest] = [noted, stored]
      .flatMap((some) => parsedOrNull(recordSchema, some) ?? [])
      .toSorted((a, b) => b.savedAt - a.savedAt);
    if (latest === undefined || latest.savedAt <= this.seenAt) return null;
    this.seenAt = latest.savedAt;
    return latest;
  }

  /** Stores each change, and takes up those of other tabs, until the page is left. */
  follow(editor: EditorController, signal: AbortSignal): void {
    let last = { draft: editor.draft.peek(), isChanged: editor.isChanged.peek() };
    const stop = effect(() => {
      const { present: draft, past } = editor.timeline.value;
      if (draft === last.draft && editor.isChanged.value === last.isChanged) return;
      last = { draft, isChanged: editor.isChanged.value };
      this.seenAt = Math.max(Date.now(), this.seenAt + 1);
      this.unsaved = { version: 1, savedAt: this.seenAt, ...last, past: past.slice(-STEPS_STORED) };
      this.writing ??= this.writeUnsaved();
    });
    const catchUp = async (): Promise<void> => {
      const newer = await this.readNew().catch(() => null);
      if (newer === null || signal.aborted) return;
      last = newer;
      editor.open(newer.draft, newer.isChanged, newer.past);
      const text = msg('The draft moved on in another tab. This tab has caught up.');
      notify(EDITOR_TOPIC, { text, tone: 'news' });
    };
    const noteUnsaved = (): void => {
      if (this.unsaved !== null) this.note.write({ ...this.unsaved, past: this.unsaved.past.slice(-1) });
    };
    const onShownOrHidden = (): void => (document.hidden ? noteUnsaved() : void catchUp());
    signal.addEventListener('abort', stop);
    signal.addEventListener('abort', noteUnsaved);
    window.addEventListener('pagehide', noteUnsaved, { signal });
    window.addEventListener('focus', () => void catchUp(), { signal });
    document.addEventListener('visibilitychange', onShownOrHidden, { signal });
  }

  private async writeUnsaved(): Promise<void> {
    try {
      for (let record = this.unsaved; record !== null; record = this.unsaved) {
        await store.set(DRAFT, record);
        if (this.unsaved === record) this.unsaved = null;
      }
      this.note.erase();
      dismiss(UNSAVED_TOPIC);
    } catch (error) {
      const failure = msg('The draft could not be kept.');
      notify(UNSAVED_TOPIC, {
        text: sentences(failure, storageFault(error), msg('You can still export it.')),
      });
    }
    this.writing = null;
  }
}
