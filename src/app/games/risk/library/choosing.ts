import type { NamedMap } from '../../../../logic/games/risk/map/built-in';
import type { ShelvedMap } from '../../../../logic/games/risk/map/shelved';
import { goInto } from '../../../../platform/navigation';
import type { MapSources } from '../../../../ui/games/risk/map-buttons';
import { showMapFaults } from '../../../../ui/games/risk/map-faults';
import { BUILT_IN_MAPS } from '../built-in-maps';
import { showLibrary } from './dialog';
import { takeIn, type Intake } from './intake';
import { isPicture } from './pictures';
import { keepMap, library } from './shelf';

export const EDITOR_ROUTE = 'risk/editor';

/** Every map that can be played on. A component that calls it follows the library. */
export function playableMaps(): NamedMap[] {
  return [...BUILT_IN_MAPS, ...library.value.flatMap(({ kept, map }) => (map ? [{ id: kept.id, map }] : []))];
}

/** The buttons of a set-up that lead to more maps. `keepChoices` is called before any of them may leave the page. */
export function mapSources(chosen: (map: NamedMap) => void, keepChoices?: () => void): MapSources {
  return {
    chooseMap: (files) => {
      keepChoices?.();
      void chooseMap(files).then((map) => map && chosen(map));
    },
    openEditor: () => {
      keepChoices?.();
      goInto(EDITOR_ROUTE);
    },
  };
}

async function chooseMap(files?: readonly File[]): Promise<NamedMap | null> {
  const pick = await pickFromLibrary(true, files);
  if (pick === null) return null;
  if (pick.toEdit) return edit(pick.id);
  const shelved = library.peek().find(({ kept }) => kept.id === pick.id);
  if (shelved?.map === null) return offerWaysOn(shelved);
  return playableMaps().find(({ id }) => id === pick.id) ?? null;
}

/** Lets the user choose from the library, with some files added. One map with its pictures needs no choosing, so the library stays shut. */
export async function pickFromLibrary(
  offersEditing: boolean,
  files?: readonly File[],
): ReturnType<typeof showLibrary> {
  const intake: Promise<Intake> | undefined = files && takeIn(files);
  if (files && intake && files.filter((file) => !isPicture(file)).length <= 1) {
    const { maps, refusals } = await intake;
    if (maps.length === 1 && refusals.length === 0) return { id: maps[0].kept.id, toEdit: false };
  }
  return showLibrary(offersEditing, intake);
}

async function offerWaysOn({ kept, errors, isOnlySplit, read }: ShelvedMap): Promise<NamedMap | null> {
  const answer = await showMapFaults(kept.name, errors, isOnlySplit);
  if (answer !== 'play') return answer && edit(kept.id);
  // If the choice cannot be stored, it is simply asked for again another day.
  await keepMap({ ...kept, playAnyway: true }).catch(() => undefined);
  return { id: kept.id, map: read.map };
}

function edit(id: string): null {
  goInto(EDITOR_ROUTE, { map: id });
  return null;
}
