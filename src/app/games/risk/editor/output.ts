import { Download, Image } from 'lucide-preact';
import { coloursOf } from '../../../../logic/games/risk/livery';
import { faultCount } from '../../../../logic/games/risk/map/faults';
import { labelsOf } from '../../../../logic/games/risk/map/kept';
import { allowingSplits } from '../../../../logic/games/risk/map/read-map';
import { writeMapFile } from '../../../../logic/games/risk/map/write-map';
import { decodeText } from '../../../../logic/text/decode';
import { counted } from '../../../../logic/text/words';
import { randomId } from '../../../../platform/entropy';
import { download } from '../../../../platform/files';
import { goInto } from '../../../../platform/navigation';
import { storageFault } from '../../../../platform/storage/storage';
import type { GameAction } from '../../../../ui/table/game-header';
import { askWhereToSave } from '../../../../ui/games/risk/editor/dialogs';
import { showMapFaults } from '../../../../ui/games/risk/map-faults';
import { nameInLibrary } from '../library/intake';
import { loadPicture } from '../library/pictures';
import { keepMap, library } from '../library/shelf';
import type { EditorController } from './controller';

/** Saves the draft to the library, finished or not. False if the format cannot hold it. */
export async function save(editor: EditorController, playAnyway?: true): Promise<boolean> {
  const file = fileOf(editor);
  if (file === null) return false;
  editor.edit((draft) => {
    const name = nameInLibrary(draft.name, draft.id);
    return name === draft.name ? draft : { ...draft, name };
  });
  const draft = editor.draft.peek();
  const { id, name, pictures } = draft;
  try {
    await keepMap({
      id,
      name,
      pictures,
      text: decodeText(file),
      colours: coloursOf(draft.document),
      playAnyway: playAnyway ?? isPlayedAnyway(id),
    });
    editor.markSaved(draft);
    tell(editor, 'Saved to the library');
  } catch (error) {
    editor.refuse(`It could not be saved. ${storageFault(error)} You can still export it.`);
  }
  return true;
}

/** Saves the draft, and starts a game on it. */
export async function play(editor: EditorController): Promise<void> {
  const { id, name } = editor.draft.peek();
  const isReplacing = editor.isChanged.peek() && library.peek().some(({ kept }) => kept.id === id);
  const report = editor.report.peek();
  if (allowingSplits(report).map === null) {
    editor.tab.value = 'faults';
    return editor.refuse(`It cannot be played yet: ${counted(faultCount(report.errors), 'fault')} to mend.`);
  }
  const mustAsk = report.map === null && !isPlayedAnyway(id);
  if (mustAsk && (await showMapFaults(name, report.errors, true, 'Keep editing')) !== 'play') return;
  const where = isReplacing ? await askWhereToSave(name) : 'same';
  if (where === null) return;
  if (where === 'copy') copy(editor);
  if (await save(editor, report.map === null || undefined)) goInto('risk', { play: editor.draft.peek().id });
}

/** Makes the draft a new map, so that saving it leaves the original as it is. */
export function copy(editor: EditorController): void {
  const id = randomId();
  editor.edit((draft) => ({ ...draft, id, name: nameInLibrary(`${draft.name} copy`, id) }));
  editor.say('This is now a copy. Saving it leaves the original as it is.');
}

/** The draft's files. Each has a button of its own, since a tablet allows one download for each tap. */
export function exports(editor: EditorController): GameAction[] {
  const { name, pictures } = editor.draft.peek();
  const exportMap = (): void => {
    const file = fileOf(editor);
    if (file === null) return;
    download(`${name}.map`, new Blob([file], { type: 'application/octet-stream' }));
    tell(editor, 'Exported');
  };
  return [
    { icon: Download, label: 'Export the map file', act: exportMap },
    ...labelsOf(pictures).map((label) => ({
      icon: Image,
      label: `Export ${label.name}`,
      act: () =>
        void loadPicture(label).then((file) =>
          file ? download(label.name, file) : editor.refuse('The picture is no longer stored.'),
        ),
    })),
  ];
}

function fileOf(editor: EditorController): Uint8Array<ArrayBuffer> | null {
  const written = writeMapFile(editor.draft.peek().document);
  if (!written.ok) editor.refuse(written.reason);
  return written.ok ? written.value : null;
}

function tell(editor: EditorController, done: string): void {
  const faults = faultCount(editor.report.peek().errors);
  if (faults === 0) editor.say(`${done}.`);
  else editor.refusal.value = { text: `${done}, but unfinished: it has ${counted(faults, 'fault')}.` };
}

function isPlayedAnyway(id: string): boolean {
  return library.peek().some(({ kept }) => kept.id === id && kept.playAnyway);
}
