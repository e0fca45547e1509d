import { listOf, msg, sentences, type Message } from '../../../text/message';
import { coloured } from '../colours';
import { readCards } from './cards-format';
import { describeFault } from './faults';
import { allowingSplits, readMap, type MapReport } from './read-map';
import type { MapRecord } from './record';
import { MAP_LIMITS, type RiskMap } from './types';
import { describeUnreadLine } from './unread-line';

/** A map of the library, read and checked. */
export interface LibraryMap extends Pick<MapReport, 'errors'> {
  readonly record: MapRecord;
  readonly read: NonNullable<MapReport['read']>;
  /** Null unless it is valid, or its owner chose to play it anyway. */
  readonly map: RiskMap | null;
  /** Whether its only fault is a continent in several pieces. */
  readonly isOnlySplit: boolean;
}

/** Reads a record of the library. Its map names its pictures, so a game keeps them when the record changes. */
export function readMapRecord(record: MapRecord): LibraryMap {
  const { text, name, pictures, colours = [], playAnyway } = record;
  const report = readMap(text, name);
  const nothing = { continents: [], territories: [] };
  const { document, map } = report.read ?? {
    document: { ...nothing, header: [], unread: [] },
    map: { ...nothing, name, wraps: false },
  };
  const read = {
    document: { ...document, continents: coloured(document.continents, colours) },
    map: { ...map, continents: coloured(map.continents, colours), pictures, ...cardsOf(record, map) },
  };
  const isOnlySplit = report.map === null && allowingSplits(report).map !== null;
  const isPlayable = report.map !== null || (isOnlySplit && playAnyway);
  return { record, errors: report.errors, read, map: isPlayable ? read.map : null, isOnlySplit };
}

/** What a `.cards` file numbers. Once an edit changes either count, the file no longer says what its maker meant. */
export function sizesOf({ territories, continents }: RiskMap): number[] {
  return [territories.length, continents.length];
}

function cardsOf({ cards }: MapRecord, map: RiskMap): Pick<RiskMap, 'cards'> {
  const read = cards?.sizes.join() === sizesOf(map).join() ? readCards(cards.text, map) : null;
  return read?.ok ? { cards: { pack: read.value.pack, missions: read.value.missions } } : {};
}

/** Why a file is not worth keeping in the library to be mended, or null if it is. */
export function importFault({ read, errors }: MapReport): Message | null {
  if (read === null) return errors[0].message;
  const { unread } = read.document;
  if (unread.length <= MAP_LIMITS.unreadLines) return null;
  return sentences(
    msg('{count, number} of its lines cannot be read, and the editor holds at most {limit, number}.', {
      count: unread.length,
      limit: MAP_LIMITS.unreadLines,
    }),
    describeFault({ ...unread[0], message: describeUnreadLine(unread[0]) }),
  );
}

/** A map's size, in words. */
export function sizeInWords({ territories, cards }: RiskMap): Message {
  const size = msg('{count, plural, one {# territory} other {# territories}}', { count: territories.length });
  const count = cards?.missions.length ?? 0;
  return count > 0
    ? listOf([size, msg('{count, plural, one {# mission} other {# missions}}', { count })], 'dots')
    : size;
}

/** A name that none of some others is, made with a number if need be. */
export function distinctName(name: string, others: readonly string[]): string {
  let distinct = name;
  for (let number = 2; others.includes(distinct); number++) distinct = `${name} (${number})`;
  return distinct;
}
