import { Option } from 'commander';
import { describeFault } from '../../../logic/games/risk/map/faults';
import {
  allowingSplits,
  readMapFile,
  refusedMap,
  type MapReport,
} from '../../../logic/games/risk/map/read-map';
import { MAP_LIMITS } from '../../../logic/games/risk/map/types';
import { english } from '../../../logic/text/translator';
import { readInput } from '../../input';

export interface MapOptions {
  readonly allowSplitContinents?: boolean;
}

export function splitsOption(): Option {
  return new Option('--allow-split-continents', 'accept a continent that is in several pieces');
}

/** Reads and checks a map file, or standard input. */
export async function reportOn(file: string, { allowSplitContinents }: MapOptions): Promise<MapReport> {
  const bytes = await readInput(file, MAP_LIMITS.bytes);
  const report = bytes.ok ? readMapFile(bytes.value, file) : refusedMap('unreadable-file', bytes.reason);
  return allowSplitContinents ? allowingSplits(report) : report;
}

/** A map that must be valid. `consequence` says what was left undone if it is not. */
export async function validMap(
  file: string,
  options: MapOptions,
  consequence: string,
): Promise<NonNullable<MapReport['read']>> {
  const report = await reportOn(file, options);
  if (report.map !== null && report.read !== null) return report.read;
  const wayOut = allowingSplits(report).map ? ['Add --allow-split-continents to use it anyway.'] : [];
  throw new Error(
    [
      `${file} is not a valid map, so ${consequence}.`,
      ...report.errors.map(describeFault).map(english),
      ...wayOut,
    ].join('\n  '),
  );
}
