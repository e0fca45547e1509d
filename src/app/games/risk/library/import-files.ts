import { importFault } from '../../../../logic/games/risk/map/library-map';
import { labelsOf, matchPictures, stemOf } from '../../../../logic/games/risk/map/pictures';
import { readMap } from '../../../../logic/games/risk/map/read-map';
import { MAP_LIMITS } from '../../../../logic/games/risk/map/types';
import { Failure } from '../../../../logic/result';
import { decodeText } from '../../../../logic/text/decode';
import { msg, sentences, type Message } from '../../../../logic/text/message';
import { randomId } from '../../../../platform/entropy';
import { readBytes } from '../../../../platform/files';
import { storageFault } from '../../../../platform/storage/storage';
import type { ImportReport } from '../../../../ui/games/risk/library';
import { addCards, isCards } from './cards';
import { findMap, library, loadLibrary, nameInLibrary, saveMap } from './library';
import { isPicture, readPicture, savePicture } from './pictures';

/** Adds maps to the library, each with the pictures and cards that it names. A broken map is added too, to be mended. */
export async function importFiles(files: readonly File[]): Promise<ImportReport & { ids: string[] }> {
  const added: string[] = [];
  const completed: string[] = [];
  const troubles: Message[] = [];
  await loadLibrary().catch(() => undefined);
  const extras = files.filter((file) => isPicture(file) || isCards(file));
  for (const file of [...files.filter((some) => !extras.includes(some)), ...extras]) {
    try {
      if (isPicture(file)) completed.push(...(await addPicture(file, added)));
      else if (isCards(file)) completed.push(...(await addCards(file, added, (note) => troubles.push(note))));
      else added.push(await addMap(file));
    } catch (error) {
      troubles.push(sentences(msg('“{name}” was not kept.', { name: file.name }), storageFault(error)));
    }
  }
  const ids = [...new Set([...added, ...completed])];
  const summary = msg(
    '{faulty, plural, =0 {The library took {maps, plural, one {# map} other {# maps}}.} other {The library took {maps, plural, one {# map} other {# maps}}, # of them with faults.}}',
    { maps: ids.length, faulty: ids.filter((id) => findMap(id)?.map === null).length },
  );
  return { ids, troubles, summary: ids.length > 0 ? summary : undefined };
}

async function addMap(file: File): Promise<string> {
  const bytes = await readBytes(file, MAP_LIMITS.bytes);
  if (!bytes.ok) throw new Failure(bytes.reason);
  const name = stemOf(file.name);
  const text = decodeText(bytes.value);
  const same = library.peek().find(({ record }) => record.text === text && record.name.startsWith(name));
  if (same) return same.record.id;
  const fault = importFault(readMap(text, name));
  if (fault !== null) throw new Failure(fault);
  const map = { id: randomId(), name: nameInLibrary(name), text, pictures: {}, playAnyway: false };
  await saveMap(map).catch((error: unknown) => {
    throw new Failure(sentences(storageFault(error), msg('It can be played until you close the page.')));
  });
  return map.id;
}

// Many maps name the same "world.bmp", so one that came with the picture has first claim, and then one that lacks it.
async function addPicture(file: File, addedWithIt: readonly string[]): Promise<string[]> {
  const { label, bytes } = await readPicture(file);
  const claims = library.peek().flatMap(({ record, read }) => {
    const wanted = matchPictures(read.document.header, record.name, [label]);
    return labelsOf(wanted).length > 0 ? { record, wanted } : [];
  });
  if (claims.length === 0)
    throw new Failure(msg('No map in the library names it. Add it together with its map.'));
  const owners = [
    claims.filter(({ record }) => addedWithIt.includes(record.id)),
    claims.filter(({ record, wanted }) => !record.pictures[wanted.regions ? 'regions' : 'backdrop']),
  ].find((some) => some.length > 0);
  const { name } = claims[0].record;
  if (!owners) throw new Failure(msg('“{name}” has a picture already. The editor can change it.', { name }));
  // The maps go first, so that another tab never finds the picture unclaimed and deletes it.
  await Promise.all(
    owners.map(({ record, wanted }) => saveMap({ ...record, pictures: { ...record.pictures, ...wanted } })),
  );
  await savePicture(label, bytes).catch(async (error: unknown) => {
    await Promise.all(owners.map(({ record }) => saveMap(record)));
    throw error;
  });
  return owners.map(({ record }) => record.id);
}
