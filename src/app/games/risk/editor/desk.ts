import { signal } from '@preact/signals';
import type { Query } from '../../../../logic/match/link';
import { draftOf, EMPTY_DOCUMENT, type Draft } from '../../../../logic/games/risk/editor/draft';
import { setBackdrop } from '../../../../logic/games/risk/editor/header';
import { isTooSmall } from '../../../../logic/games/risk/map/kept';
import type { PictureLabel } from '../../../../logic/games/risk/map/types';
import { randomId, randomSeed } from '../../../../platform/entropy';
import { markShownGame } from '../../../../platform/navigation';
import { storageFault } from '../../../../platform/storage/storage';
import { clearAnnouncements } from '../../../../ui/shell/announcer';
import { confirmLoss } from '../../../../ui/dialogs/dialogs';
import { attempt, dismiss, notify } from '../../../../ui/shell/notices';
import { reportMissingPart } from '../../../shared/loading';
import { BUILT_IN_MAPS, loadBuiltInLand } from '../built-in-maps';
import { pickFromLibrary } from '../library/choosing';
import { nameInLibrary } from '../library/intake';
import { isPicture, keepPicture, readPicture } from '../library/pictures';
import { library, loadLibrary, sweepPictures } from '../library/shelf';
import { askOnce } from '../open-worker';
import { Autosave } from './autosave';
import { pictureOf } from './backdrop';
import { EditorController } from './controller';

const [TROUBLE, UNSAVED] = ['editor', 'unsaved:draft'];

/** Decides which map is in the editor, and keeps its draft. */
export class Desk {
  /** Null until the store has been read. */
  readonly editor = signal<EditorController | null>(null);
  private readonly leaving = new AbortController();
  private readonly autosave = new Autosave((error) => {
    if (error === null) dismiss(UNSAVED);
    else
      notify(UNSAVED, {
        text: `The draft could not be kept. ${storageFault(error)} You can still export it.`,
      });
  });

  /** Opens the last draft, or the map that a link names. */
  async enter({ map }: Query): Promise<void> {
    // With storage blocked the editor still works, and the first change reports it.
    const [work] = await Promise.all([this.autosave.readNew(), loadLibrary()]).catch(() => [null]);
    await sweepPictures().catch(() => undefined);
    if (this.leaving.signal.aborted) return;
    const editor = new EditorController(work ?? { draft: emptyDraft(), isChanged: false, past: [] });
    this.watch(editor);
    this.editor.value = editor;
    // The link has done its work, and a reload should show the draft.
    markShownGame(editor.draft.peek().id);
    if (map !== undefined) await this.openMap(map);
  }

  leave(): void {
    this.leaving.abort();
    this.autosave.jot();
    this.editor.peek()?.close();
    clearAnnouncements();
    dismiss(TROUBLE);
  }

  startEmpty(): Promise<void> {
    return this.replace(emptyDraft);
  }

  startRandom(size: number): void {
    attempt(TROUBLE, 'The map could not be made.', async () => {
      const made = await askOnce((remote) => remote.randomMap(size, randomSeed()));
      await this.replace(() => newDraft('Random map', made));
    });
  }

  /** Opens a map of the library, with some files added to it first. A picture alone becomes the background. */
  async browse(files?: readonly File[]): Promise<void> {
    if (files?.length === 1 && isPicture(files[0])) return this.usePicture(files[0]);
    const pick = await pickFromLibrary(false, files);
    if (pick) await this.openMap(pick.id);
  }

  async usePicture(file: File): Promise<void> {
    const label = await this.keep(file);
    const editor = this.editor.peek();
    if (label === null || editor === null) return;
    editor.edit((draft) => setBackdrop(draft, label));
    if (isTooSmall(label, editor.plan.peek().pins))
      editor.refuse('Many territories lie off this picture. Move them onto it, or undo.');
  }

  private async openMap(id: string): Promise<void> {
    const editor = this.editor.peek();
    const shelved = library.peek().find(({ kept }) => kept.id === id);
    const builtIn = BUILT_IN_MAPS.find((known) => known.id === id.toLowerCase());
    if (editor?.draft.peek().id === id && editor.isChanged.peek())
      editor.say('These are your unsaved changes to this map.');
    else if (shelved)
      await this.replace(() => draftOf(id, shelved.kept.name, shelved.read.document, shelved.kept.pictures));
    else if (builtIn) {
      const land = await loadBuiltInLand(builtIn.id).catch(() => reportMissingPart(TROUBLE, 'The map'));
      if (!land) return;
      await this.replace(async () => {
        const draft = newDraft(`My ${builtIn.map.name}`, builtIn.document);
        const label = await this.keep(await pictureOf(land, draft.name));
        return label ? setBackdrop(draft, label) : draft;
      });
    } else notify(TROUBLE, { text: 'The link names a map that is not in this device’s library.' });
  }

  private async replace(make: () => Draft | Promise<Draft>): Promise<void> {
    const editor = this.editor.peek();
    if (editor === null) return;
    const text = `Your changes to “${editor.draft.peek().name}” are not saved in the library.`;
    if (editor.isChanged.peek() && !(await confirmLoss('Discard the draft?', text, 'Discard'))) return;
    editor.say('Opening…');
    editor.open({ draft: await make(), isChanged: false, past: [] });
  }

  private async keep(file: File): Promise<PictureLabel | null> {
    dismiss(TROUBLE);
    const picture = await readPicture(file);
    const kept = picture.ok ? await keepPicture(picture.value).catch(storageFault) : picture.reason;
    if (typeof kept !== 'string') return kept;
    notify(TROUBLE, { text: `“${file.name}” was not used. ${kept}` });
    return null;
  }

  private watch(editor: EditorController): void {
    let last = editor.work;
    const write = (): void => {
      const { work } = editor;
      if (work.draft !== last.draft || work.isChanged !== last.isChanged) this.autosave.write((last = work));
    };
    const catchUp = async (): Promise<void> => {
      const work = await this.autosave.readNew().catch(() => null);
      if (work === null || this.leaving.signal.aborted) return;
      editor.open((last = work));
      notify(TROUBLE, { text: 'The draft moved on in another tab. This tab has caught up.', tone: 'news' });
    };
    for (const stop of [editor.draft.subscribe(write), editor.isChanged.subscribe(write)])
      this.leaving.signal.addEventListener('abort', stop);
    window.addEventListener('focus', () => void catchUp(), this.leaving);
    window.addEventListener('pagehide', () => this.autosave.jot(), this.leaving);
    document.addEventListener(
      'visibilitychange',
      () => (document.hidden ? this.autosave.jot() : void catchUp()),
      this.leaving,
    );
  }
}

function emptyDraft(): Draft {
  return newDraft('New map', EMPTY_DOCUMENT);
}

function newDraft(name: string, document: Draft['document']): Draft {
  const id = randomId();
  return draftOf(id, nameInLibrary(name, id), document);
}
