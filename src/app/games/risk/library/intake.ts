import { labelsOf, matchPictures, stemOf } from '../../../../logic/games/risk/map/kept';
import { readMap } from '../../../../logic/games/risk/map/read-map';
import { distinctName, shelvingFault, type ShelvedMap } from '../../../../logic/games/risk/map/shelved';
import { MAP_LIMITS, type Pictures } from '../../../../logic/games/risk/map/types';
import { decodeText } from '../../../../logic/text/decode';
import { randomId } from '../../../../platform/entropy';
import { readBytes } from '../../../../platform/files';
import { storageFault } from '../../../../platform/storage/storage';
import { BUILT_IN_MAPS } from '../built-in-maps';
import { isPicture, keepPicture, readPicture, type NewPicture } from './pictures';
import { keepMap, library, loadLibrary } from './shelf';

/** What became of some files. */
export interface Intake {
  /** The maps that were added, given a picture, or there already. */
  readonly maps: readonly ShelvedMap[];
  /** Why each of the other files was left out. */
  readonly refusals: readonly string[];
}

/** Adds maps to the library, each with the pictures that it names. A broken map is kept, to be mended. */
export async function takeIn(files: readonly File[]): Promise<Intake> {
  const maps = new Map<string, ShelvedMap>();
  const refusals: string[] = [];
  const leaveOut = ({ name }: { name: string }, reason: string): void =>
    void refusals.push(`“${name}” was not kept. ${reason}`);
  await loadLibrary().catch(() => undefined);

  for (const file of files.filter((some) => !isPicture(some))) {
    const added = await addMap(file).catch(
      (error: unknown) => `${storageFault(error)} It can be played until you close the page.`,
    );
    if (typeof added === 'string') leaveOut(file, added);
    else maps.set(added.kept.id, added);
  }
  const arrivals = new Set(maps.keys());
  for (const file of files.filter(isPicture)) {
    const picture = await readPicture(file);
    const owners = picture.ok
      ? await addPicture(picture.value, arrivals).catch(storageFault)
      : picture.reason;
    if (typeof owners === 'string') leaveOut(file, owners);
    else for (const map of owners) maps.set(map.kept.id, map);
  }
  return { maps: [...maps.values()], refusals };
}

/** A name that no other map has, so that the lists can tell them apart. */
export function nameInLibrary(name: string, id: string): string {
  const others = library.peek().flatMap(({ kept }) => (kept.id === id ? [] : kept.name));
  return distinctName(name, [...others, ...BUILT_IN_MAPS.map(({ map }) => map.name)]);
}

async function addMap(file: File): Promise<ShelvedMap | string> {
  const bytes = await readBytes(file, MAP_LIMITS.bytes);
  if (!bytes.ok) return bytes.reason;
  const [id, name, text] = [randomId(), stemOf(file.name), decodeText(bytes.value)];
  const same = library.peek().find(({ kept }) => kept.text === text && kept.name.startsWith(name));
  if (same) return same;
  const refusal = shelvingFault(readMap(text, name));
  if (refusal !== null) return refusal;
  return keepMap({ id, name: nameInLibrary(name, id), text, pictures: {}, playAnyway: false });
}

// Many maps name the same "world.bmp", so one that came with the picture has first claim, and then one that lacks it.
async function addPicture(
  picture: NewPicture,
  arrivals: ReadonlySet<string>,
): Promise<ShelvedMap[] | string> {
  const { bytes: _, ...label } = picture;
  const claims = library
    .peek()
    .map(({ kept, read }) => ({ kept, wanted: matchPictures(read.document.header, kept.name, [label]) }))
    .filter(({ wanted }) => labelsOf(wanted).length > 0);
  const lacks = (held: Pictures, wanted: Pictures): boolean =>
    !(wanted.regions ? held.regions : held.backdrop);
  const owners = [
    claims.filter(({ kept }) => arrivals.has(kept.id)),
    claims.filter(({ kept, wanted }) => lacks(kept.pictures, wanted)),
  ].find((some) => some.length > 0);
  if (owners === undefined)
    return claims.length > 0
      ? `“${claims[0].kept.name}” has a picture already. The editor can change it.`
      : 'No map in the library names it. Add it together with its map.';
  // The maps go first, so that another tab never finds the picture unclaimed and sweeps it away.
  const maps = await Promise.all(
    owners.map(({ kept, wanted }) => keepMap({ ...kept, pictures: { ...kept.pictures, ...wanted } })),
  );
  await keepPicture(picture).catch(async (error: unknown) => {
    await Promise.all(owners.map(({ kept }) => keepMap(kept)));
    throw error;
  });
  return maps;
}
