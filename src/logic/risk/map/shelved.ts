import { counted } from '../../text/words';
import type { KeptMap } from './kept';
import { allowingSplits, readMap, type MapReport } from './read-map';
import type { RiskMap } from './types';

/** A map of the library, read and checked. */
export interface ShelvedMap extends Pick<MapReport, 'errors'> {
  readonly kept: KeptMap;
  readonly read: NonNullable<MapReport['read']>;
  /** Null unless it is valid, or its owner chose to play it anyway. */
  readonly map: RiskMap | null;
  /** Whether its only fault is a continent in several pieces. */
  readonly isOnlySplit: boolean;
}

/** Reads a record of the library. */
export function shelved(kept: KeptMap): ShelvedMap {
  const report = readMap(kept.text, kept.name);
  const lenient = allowingSplits(report).map;
  const nothing = { continents: [], territories: [] };
  return {
    kept,
    errors: report.errors,
    read: report.read ?? {
      document: { ...nothing, header: [], unread: [] },
      map: { ...nothing, name: kept.name, wraps: false },
    },
    map: kept.playAnyway ? lenient : report.map,
    isOnlySplit: report.map === null && lenient !== null,
  };
}

/** A map's size, in words. */
export function sizeInWords({ territories }: RiskMap): string {
  return counted(territories.length, 'territory', 'territories');
}

/** A name that none of some others is, made with a number if need be. */
export function distinctName(name: string, others: readonly string[]): string {
  let distinct = name;
  for (let number = 2; others.includes(distinct); number++) distinct = `${name} (${number})`;
  return distinct;
}
