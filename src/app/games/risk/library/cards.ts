import { readCards } from '../../../../logic/games/risk/map/cards-format';
import { sizesOf } from '../../../../logic/games/risk/map/library-map';
import { stemOf } from '../../../../logic/games/risk/map/pictures';
import { MAP_LIMITS } from '../../../../logic/games/risk/map/types';
import { Failure, unwrap } from '../../../../logic/result';
import { decodeText } from '../../../../logic/text/decode';
import { msg, type Message } from '../../../../logic/text/message';
import { readBytes } from '../../../../platform/files';
import { library, saveMap } from './library';

export function isCards({ name }: File): boolean {
  return /\.cards$/i.test(name);
}

/** Gives a `.cards` file to the maps that name it, or share its name, and returns their ids. Those that came with it go first. */
export async function addCards(
  file: File,
  addedWithIt: readonly string[],
  note: (text: Message) => void,
): Promise<string[]> {
  const text = decodeText(unwrap(await readBytes(file, MAP_LIMITS.bytes)));
  const stem = stemOf(file.name).toLowerCase();
  const claims = library
    .peek()
    .filter(({ record, read }) =>
      [
        record.name,
        ...read.document.header.flatMap(([key, value]) => (key.toLowerCase() === 'crd' ? stemOf(value) : [])),
      ].some((name) => name.toLowerCase() === stem),
    );
  const fresh = claims.filter(({ record }) => addedWithIt.includes(record.id));
  const owners = fresh.length > 0 ? fresh : claims;
  if (owners.length === 0)
    throw new Failure(msg('No map in the library names it. Add it together with its map.'));
  for (const { record, read } of owners) {
    const { leftOut } = unwrap(readCards(text, read.map));
    await saveMap({ ...record, cards: { name: file.name, text, sizes: sizesOf(read.map) } });
    if (leftOut.length > 0)
      note(
        msg(
          '“{name}” has {count, plural, one {# line that does} other {# lines that do}} not fit {map}, from line {first}. The rest is used.',
          { name: file.name, count: leftOut.length, map: record.name, first: leftOut[0] },
        ),
      );
  }
  return owners.map(({ record }) => record.id);
}
