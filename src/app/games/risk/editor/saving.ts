import { Copy, Download, Image } from 'lucide-preact';
import { coloursOf } from '../../../../logic/games/risk/colours';
import { faultCount } from '../../../../logic/games/risk/map/faults';
import { labelsOf } from '../../../../logic/games/risk/map/pictures';
import { allowingSplits } from '../../../../logic/games/risk/map/read-map';
import type { PictureLabel } from '../../../../logic/games/risk/map/types';
import { writeMapFile } from '../../../../logic/games/risk/map/write-map';
import { decodeText } from '../../../../logic/text/decode';
import { msg, sentences } from '../../../../logic/text/message';
import { randomId } from '../../../../platform/entropy';
import { download } from '../../../../platform/files';
import { t } from '../../../../platform/language';
import { goInto } from '../../../../platform/navigation';
import { storageFault } from '../../../../platform/storage/storage';
import { askWhereToSave } from '../../../../ui/games/risk/editor/dialogs';
import { showMapFaults } from '../../../../ui/games/risk/map-faults';
import { showActions } from '../../../../ui/table/game-header';
import { findMap, nameInLibrary, saveMap } from '../library/library';
import { loadPicture } from '../library/pictures';
import type { EditorController } from './controller';

/** Saves the draft to the library, finished or not. False if the format cannot hold it. */
export async function save(editor: EditorController, isSplitAllowed = false): Promise<boolean> {
  const { id, name: wanted, document, comments, pictures } = editor.draft.peek();
  const file = writeMapFile(document, comments);
  if (!file.ok) {
    editor.refuse(file.reason);
    return false;
  }
  const name = nameInLibrary(wanted, id);
  editor.edit((draft) => (name === wanted ? draft : { ...draft, name }));
  const saved = editor.draft.peek();
  const text = decodeText(file.value);
  const playAnyway = isSplitAllowed || findMap(id)?.record.playAnyway === true;
  try {
    await saveMap({ id, name, pictures, text, colours: coloursOf(document), playAnyway });
    editor.savedDraft.value = saved;
    const faults = faultCount(editor.report.peek().errors);
    const done = msg(
      '{faults, plural, =0 {Saved to the library.} one {Saved to the library, but unfinished: it has # fault.} other {Saved to the library, but unfinished: it has # faults.}}',
      { faults },
    );
    editor.status.value = { text: done, isWarning: faults > 0 };
  } catch (error) {
    editor.refuse(
      sentences(msg('It could not be saved.'), storageFault(error), msg('You can still export it.')),
    );
  }
  return true;
}

/** Saves the draft, and starts a game on it. */
export async function play(editor: EditorController): Promise<void> {
  const { id, name } = editor.draft.peek();
  const report = editor.report.peek();
  if (allowingSplits(report).map === null) {
    editor.showPanel('faults');
    const faults = faultCount(report.errors);
    return editor.refuse(
      msg('It cannot be played yet: {faults, plural, one {# fault} other {# faults}} to mend.', { faults }),
    );
  }
  const isSplit = report.map === null;
  const mustAsk = isSplit && !findMap(id)?.record.playAnyway;
  if (mustAsk && (await showMapFaults(name, report.errors, true, msg('Keep editing'))) !== 'play') return;
  const where = editor.isChanged.peek() && findMap(id) ? await askWhereToSave(name) : 'same';
  if (where === null) return;
  if (where === 'copy') copy(editor);
  if (await save(editor, isSplit)) goInto('risk', { play: editor.draft.peek().id });
}

/** Offers the draft's files. Each has a button of its own, since a tablet allows one download for each tap. */
export function showExports(editor: EditorController): Promise<void> {
  return showActions(msg('This map'), [
    { icon: Download, label: msg('Export the map file'), act: () => exportMap(editor) },
    ...labelsOf(editor.draft.peek().pictures).map((label) => ({
      icon: Image,
      label: msg('Export {file}', { file: label.name }),
      act: () => void exportPicture(editor, label),
    })),
    { icon: Copy, label: msg('Make a copy'), act: () => copy(editor) },
  ]);
}

function exportMap(editor: EditorController): void {
  const { name, document, comments } = editor.draft.peek();
  const file = writeMapFile(document, comments);
  if (!file.ok) return editor.refuse(file.reason);
  download(`${name}.map`, new Blob([file.value], { type: 'application/octet-stream' }));
  const faults = faultCount(editor.report.peek().errors);
  const text = msg(
    '{faults, plural, =0 {Exported.} one {Exported, but unfinished: it has # fault.} other {Exported, but unfinished: it has # faults.}}',
    { faults },
  );
  if (faults === 0) editor.say(text);
  else editor.status.value = { text, isWarning: true };
}

async function exportPicture(editor: EditorController, label: PictureLabel): Promise<void> {
  const file = await loadPicture(label);
  if (file) download(label.name, file);
  else editor.refuse(msg('The picture is no longer stored.'));
}

function copy(editor: EditorController): void {
  const name = nameInLibrary(t('{name} copy', { name: editor.draft.peek().name }));
  editor.edit((draft) => ({ ...draft, id: randomId(), name }));
  editor.say(msg('This is now a copy. Saving it leaves the original as it is.'));
}
