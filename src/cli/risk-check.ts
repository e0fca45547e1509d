import type { Command } from 'commander';
import { describeFault } from '../logic/risk/map/faults';
import { readMapFile, refusedMap, type MapReport } from '../logic/risk/map/read-map';
import { MAP_LIMITS } from '../logic/risk/map/types';
import { counted } from '../logic/text/words';
import { readInput, STANDARD_INPUT } from './input';

/** Reads and checks a map file, or standard input. */
export async function reportOn(file: string): Promise<MapReport> {
  const bytes = await readInput(file, MAP_LIMITS.bytes);
  return bytes.ok ? readMapFile(bytes.value, file) : refusedMap('unreadable-file', bytes.reason);
}

export function addCheck(risk: Command): void {
  risk
    .command('check')
    .description('report on map files in the Conquest or Domination format')
    .argument('[FILE...]', 'the maps; - or none reads standard input')
    .option('--json', 'print one JSON object a line')
    .action(check);
}

async function check(files: readonly string[], { json }: { readonly json?: boolean }): Promise<void> {
  for (const file of files.length > 0 ? files : [STANDARD_INPUT]) {
    const report = await reportOn(file);
    const { map, counts, errors, warnings } = report;
    console.log(
      json
        ? JSON.stringify({ file, valid: map !== null, ...counts, errors, warnings })
        : forPeople(file, report),
    );
    if (map === null) process.exitCode = 1;
  }
}

function forPeople(file: string, { map, counts, errors, warnings }: MapReport): string {
  const sizes = [
    counted(counts.territories, 'territory', 'territories'),
    counted(counts.continents, 'continent'),
    counted(counts.borders, 'border'),
  ];
  const oneWay = counts.oneWayBorders > 0 ? ` (${counts.oneWayBorders} one-way)` : '';
  return [
    `${file}: ${map === null ? 'not valid' : `valid, ${sizes.join(', ')}${oneWay}`}`,
    ...errors.map((fault) => `  error: ${describeFault(fault)} [${fault.code}]`),
    ...warnings.map((fault) => `  warning: ${describeFault(fault)} [${fault.code}]`),
  ].join('\n');
}
