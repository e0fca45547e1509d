import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { thumbnailOf } from '../../../../logic/games/risk/land/thumbnail';
import type { NamedMap } from '../../../../logic/games/risk/map/built-in';
import { faultCount } from '../../../../logic/games/risk/map/faults';
import type { LibraryMap } from '../../../../logic/games/risk/map/library-map';
import { isTooSmall, labelsOf, pictureName } from '../../../../logic/games/risk/map/pictures';
import { msg, type Message } from '../../../../logic/text/message';
import { pickFiles, watchDrops } from '../../../../platform/files';
import { storageFault } from '../../../../platform/storage/storage';
import { confirmLoss, showDialog } from '../../../../ui/dialogs/dialogs';
import { Library, type ImportReport, type MapCard, type MapChoice } from '../../../../ui/games/risk/library';
import { BUILT_IN_MAPS, loadBuiltInLand } from '../built-in-maps';
import { isCards } from './cards';
import { importFiles } from './import-files';
import { library, loadLibrary, removeMap, unreadableMaps } from './library';
import { isPicture } from './pictures';
import { Thumbnails } from './thumbnails';

/** Lets the user choose from the library, with some files added to it. */
export async function pickFromLibrary(canEdit: boolean, files?: readonly File[]): Promise<MapChoice | null> {
  const importing = files && importFiles(files);
  // One map with its pictures and cards needs no choosing, so the library stays shut.
  if (importing && files.filter((file) => !isPicture(file) && !isCards(file)).length <= 1) {
    const { ids, troubles } = await importing;
    if (ids.length === 1 && troubles?.length === 0) return { id: ids[0], toEdit: false };
  }
  const thumbnails = new Thumbnails();
  const report = signal<ImportReport>({});
  const fail = (error: unknown): void => void (report.value = { troubles: [storageFault(error)] });
  const reportOn = async (pending: Promise<ImportReport>): Promise<void> => {
    report.value = { summary: msg('Reading the files…') };
    report.value = await pending;
  };
  const add = (more: File[]): void => void reportOn(importFiles(more));
  const remove = async ({ record: { id, name } }: LibraryMap): Promise<void> => {
    const text = msg('“{name}” will be gone from the library. Games that use it stay as they are.', { name });
    if (await confirmLoss(msg('Delete this map?'), text, msg('Delete'))) await removeMap(id).catch(fail);
  };
  const libraryCard = (map: LibraryMap): MapCard => ({
    id: map.record.id,
    map: map.read.map,
    note: noteOn(map),
    isFaulty: map.map === null,
    savedAt: map.record.savedAt,
    draw: () => thumbnails.of(map),
    remove: () => void remove(map),
  });
  const Body = ({ choose }: { readonly choose: (choice: MapChoice) => void }): VNode => (
    <Library
      cards={[...library.value.map(libraryCard), ...BUILT_IN_MAPS.map(builtInCard)]}
      report={report.value}
      unreadable={unreadableMaps.value}
      addFiles={() => pickFiles(add)}
      choose={choose}
      canEdit={canEdit}
    />
  );

  if (importing) void reportOn(importing);
  else loadLibrary().catch(fail);
  const stopWatching = watchDrops(add);
  const choice = await showDialog<MapChoice>(msg('Map library'), (choose) => <Body choose={choose} />);
  stopWatching();
  thumbnails.close();
  return choice;
}

function builtInCard({ id, map }: NamedMap): MapCard {
  return { id, map, note: msg('Built in'), draw: async () => thumbnailOf(map, await loadBuiltInLand(id)) };
}

function noteOn({ record, read: { document, map }, errors, isOnlySplit }: LibraryMap): Message | null {
  if (isOnlySplit) return msg('A continent is in pieces');
  const faults = faultCount(errors);
  if (faults > 0) return msg('{faults, plural, one {# fault} other {# faults}}', { faults });
  const picture = labelsOf(record.pictures).at(0);
  if (picture)
    return isTooSmall(picture, map.territories) ? msg('Its picture does not fit') : msg('With its picture');
  const file = pictureName(document.header, 'regions') || pictureName(document.header, 'backdrop');
  return file ? msg('Without {file}', { file }) : null;
}
