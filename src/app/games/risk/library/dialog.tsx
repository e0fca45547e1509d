import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { NamedMap } from '../../../../logic/games/risk/map/built-in';
import { faultCount } from '../../../../logic/games/risk/map/faults';
import { isTooSmall, labelsOf, pictureName } from '../../../../logic/games/risk/map/kept';
import { sizeInWords, type ShelvedMap } from '../../../../logic/games/risk/map/shelved';
import { counted } from '../../../../logic/text/words';
import { pickFiles, watchDrops } from '../../../../platform/files';
import { storageFault } from '../../../../platform/storage/storage';
import { confirmLoss, showDialog } from '../../../../ui/dialogs/dialogs';
import { Library, type MapCard } from '../../../../ui/games/risk/library';
import { BUILT_IN_MAPS } from '../built-in-maps';
import { takeIn, type Intake } from './intake';
import { library, loadLibrary, removeMap, unreadableMaps } from './shelf';
import { Thumbnails } from './thumbnails';

/** A map that was chosen in the library, by its id, and whether to edit it. */
export interface Pick {
  readonly id: string;
  readonly toEdit: boolean;
}

/** Shows the library. `intake` is of files that are on their way into it. */
export async function showLibrary(offersEditing: boolean, intake?: Promise<Intake>): Promise<Pick | null> {
  const thumbnails = new Thumbnails();
  const news = signal<{ summary: string; troubles: readonly string[] }>({ summary: '', troubles: [] });
  const fail = (error: unknown): void => void (news.value = { summary: '', troubles: [storageFault(error)] });
  const report = async (pending: Promise<Intake>): Promise<void> => {
    news.value = { summary: 'Reading the files…', troubles: [] };
    const { maps, refusals } = await pending;
    const broken = maps.filter(({ map }) => map === null).length;
    const mend = broken > 0 ? `, ${broken} of them with faults` : '';
    news.value = {
      summary: maps.length > 0 ? `The library took ${counted(maps.length, 'map')}${mend}.` : '',
      troubles: refusals,
    };
  };
  const add = (files: File[]): void => void report(takeIn(files));
  const remove = async ({ kept }: ShelvedMap): Promise<void> => {
    const text = `“${kept.name}” will be gone from the library. Games that use it stay as they are.`;
    if (await confirmLoss('Delete this map?', text, 'Delete')) await removeMap(kept.id).catch(fail);
  };

  const builtInCard = (named: NamedMap): MapCard => ({
    id: named.id,
    name: named.map.name,
    size: sizeInWords(named.map),
    note: 'Built in',
    isFaulty: false,
    stamp: 0,
    draw: () => thumbnails.ofBuiltIn(named),
  });
  const keptCard = (map: ShelvedMap): MapCard => ({
    id: map.kept.id,
    name: map.kept.name,
    size: sizeInWords(map.read.map),
    note: noteOn(map),
    isFaulty: map.map === null,
    stamp: map.kept.savedAt,
    draw: () => thumbnails.ofKept(map),
    remove: () => void remove(map),
  });
  const Body = ({ answer }: { readonly answer: (pick: Pick) => void }): VNode => (
    <Library
      cards={[...library.value.map(keptCard), ...BUILT_IN_MAPS.map(builtInCard)]}
      {...news.value}
      unreadable={unreadableMaps.value}
      addFiles={() => pickFiles(add)}
      choose={(id) => answer({ id, toEdit: false })}
      edit={offersEditing ? (id) => answer({ id, toEdit: true }) : null}
    />
  );

  if (intake) void report(intake);
  else loadLibrary().catch(fail);
  const stopWatching = watchDrops(add);
  const pick = await showDialog<Pick>('Map library', (answer) => <Body answer={answer} />);
  stopWatching();
  thumbnails.close();
  return pick;
}

function noteOn({ kept, read, errors, isOnlySplit }: ShelvedMap): string {
  if (errors.length > 0)
    return isOnlySplit ? 'A continent is in pieces' : counted(faultCount(errors), 'fault');
  const wanted =
    pictureName(read.document.header, 'regions') || pictureName(read.document.header, 'backdrop');
  const picture = labelsOf(kept.pictures).at(0);
  if (picture)
    return isTooSmall(picture, read.map.territories) ? 'Its picture does not fit' : 'With its picture';
  return wanted && `Without ${wanted}`;
}
