import { areWorkable, draftOf, draftOfSaved, type Draft } from '../../../../logic/games/risk/editor/draft';
import { setBackdrop } from '../../../../logic/games/risk/editor/header';
import { isLarge } from '../../../../logic/games/risk/land/large';
import type { Point } from '../../../../logic/games/risk/land/types';
import { mapName } from '../../../../logic/games/risk/map/names';
import { isTooSmall } from '../../../../logic/games/risk/map/pictures';
import { EMPTY_DOCUMENT, type MapDocument, type PictureLabel } from '../../../../logic/games/risk/map/types';
import { msg, sentences } from '../../../../logic/text/message';
import { randomId, randomSeed } from '../../../../platform/entropy';
import { t } from '../../../../platform/language';
import { markShownGame } from '../../../../platform/navigation';
import { storageFault, store } from '../../../../platform/storage/storage';
import { confirmLoss } from '../../../../ui/dialogs/dialogs';
import { askRandomSize } from '../../../../ui/games/risk/editor/dialogs';
import { attempt, dismiss, notify } from '../../../../ui/shell/notices';
import { reportMissingPart } from '../../../shared/loading';
import { BUILT_IN_MAPS, loadBuiltInLand } from '../built-in-maps';
import { pickFromLibrary } from '../library/dialog';
import { findMap, loadLibrary, nameInLibrary } from '../library/library';
import { isPicture, readPicture, savePicture } from '../library/pictures';
import { removeUnusedPictures } from '../library/records';
import { askMapWorker } from '../open-worker';
import { Autosave } from './autosave';
import { pictureOf } from './backdrop';
import { EDITOR_TOPIC, type EditorController } from './controller';

/** Opens the last draft, and autosaves it until the page is left. */
export async function openLastDraft(editor: EditorController, leaving: AbortSignal): Promise<void> {
  const autosave = new Autosave();
  // With storage blocked the editor still works, and the first change reports it.
  const [stored] = await Promise.all([autosave.readNew(), loadLibrary()]).catch(() => [null]);
  // This is the moment for it, since no step of Undo can yet need a picture that is not stored.
  await store.atomically(removeUnusedPictures).catch(() => undefined);
  if (leaving.aborted) return;
  editor.open(stored?.draft ?? newDraft(), stored?.isChanged, stored?.past);
  autosave.follow(editor, leaving);
  // A link has done its work, and a reload should show the draft.
  markShownGame(editor.draft.peek().id);
}

export async function openRandomMap(editor: EditorController): Promise<void> {
  const size = await askRandomSize();
  if (size === null) return;
  attempt(EDITOR_TOPIC, msg('The map could not be made.'), async () => {
    const made = await askMapWorker((remote) => remote.randomMap(size, randomSeed()));
    await replaceDraft(editor, () => newDraft(t('Random map'), made));
  });
}

/** Opens a map of the library, with some files added to it first. A picture alone becomes the background. */
export async function openFromLibrary(editor: EditorController, files?: readonly File[]): Promise<void> {
  if (files?.length === 1 && isPicture(files[0])) return openPicture(editor, files[0]);
  const choice = await pickFromLibrary(false, files);
  if (choice) await openMap(editor, choice.id);
}

export async function openPicture(editor: EditorController, file: File): Promise<void> {
  const label = await storePicture(file);
  if (label === null) return;
  editor.edit((draft) => setBackdrop(draft, label));
  if (isTooSmall(label, editor.diagram.peek().markers))
    editor.refuse(msg('Many territories lie off this picture. Move them onto it, or undo.'));
}

export async function openMap(editor: EditorController, id: string): Promise<void> {
  if (editor.draft.peek().id === id && editor.isChanged.peek())
    return editor.say(msg('These are your unsaved changes to this map.'));
  const saved = findMap(id);
  if (saved)
    return replaceDraft(editor, async () => draftOfSaved(saved, await layoutAside(saved.read.document)));
  const builtIn = BUILT_IN_MAPS.find((known) => known.id === id.toLowerCase());
  if (builtIn === undefined)
    return notify(EDITOR_TOPIC, { text: msg('The link names a map that is not in this device’s library.') });
  const land = await loadBuiltInLand(builtIn.id).catch(() => null);
  if (land === null) return reportMissingPart(EDITOR_TOPIC, msg('The map could not be loaded.'));
  await replaceDraft(editor, async () => {
    const draft = newDraft(t('My {map}', { map: mapName(builtIn.map) }), builtIn.document);
    const label = await storePicture(await pictureOf(land, draft.name));
    return label ? setBackdrop(draft, label) : draft;
  });
}

/** Opens another draft, by default an empty one, unless the user keeps their changes. */
export async function replaceDraft(
  editor: EditorController,
  make = (): Draft | Promise<Draft> => newDraft(),
): Promise<void> {
  const text = msg('Your changes to “{name}” are not saved in the library.', {
    name: editor.draft.peek().name,
  });
  if (editor.isChanged.peek() && !(await confirmLoss(msg('Discard the draft?'), text, msg('Discard'))))
    return;
  editor.say(msg('Opening…'));
  editor.open(await make());
}

/** A large map's layout, if it needs one, from the worker. Without that, the draft makes its own. */
async function layoutAside(document: MapDocument): Promise<Point[] | null | undefined> {
  const { territories } = document;
  if (!isLarge(territories.length) || areWorkable(territories)) return undefined;
  return askMapWorker((remote) => remote.layoutOf(document)).catch(() => undefined);
}

async function storePicture(file: File): Promise<PictureLabel | null> {
  dismiss(EDITOR_TOPIC);
  try {
    const { label, bytes } = await readPicture(file);
    await savePicture(label, bytes);
    return label;
  } catch (error) {
    const failure = msg('“{name}” was not used.', { name: file.name });
    notify(EDITOR_TOPIC, { text: sentences(failure, storageFault(error)) });
    return null;
  }
}

function newDraft(name = t('New map'), document = EMPTY_DOCUMENT): Draft {
  return draftOf(randomId(), nameInLibrary(name), document);
}
