import { Option } from 'commander';
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readCards } from '../../../logic/games/risk/map/cards-format';
import { describeFault } from '../../../logic/games/risk/map/faults';
import {
  allowingSplits,
  readMapFile,
  refusedMap,
  type MapReport,
} from '../../../logic/games/risk/map/read-map';
import { MAP_LIMITS, type MapCards } from '../../../logic/games/risk/map/types';
import { decodeText } from '../../../logic/text/decode';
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

/** The `.cards` file that a map names, if it lies in the map's folder. */
export async function cardsBeside(
  file: string,
  { document, map }: NonNullable<MapReport['read']>,
): Promise<MapCards | null> {
  const named = document.header.find(([key]) => key.toLowerCase() === 'crd')?.[1];
  const path = named && join(dirname(file), basename(named));
  if (!path || !existsSync(path)) return null;
  const bytes = await readInput(path, MAP_LIMITS.bytes);
  const read = bytes.ok ? readCards(decodeText(bytes.value), map) : bytes;
  if (!read.ok) throw new Error(`${path} cannot be read, so no game was played. ${english(read.reason)}`);
  return { pack: read.value.pack, missions: read.value.missions };
}
