import type { Command } from 'commander';
import { describeFault, type Fault } from '../../../logic/games/risk/map/faults';
import type { MapReport } from '../../../logic/games/risk/map/read-map';
import { english } from '../../../logic/text/translator';
import { STANDARD_INPUT } from '../../input';
import { print } from '../../output';
import { reportOn, splitsOption, type MapOptions } from './maps';

export function addCheck(risk: Command): void {
  risk
    .command('check')
    .description('report on map files in the Conquest or Domination format')
    .argument('[FILE...]', 'the maps; - or none reads standard input')
    .option('--json', 'print one JSON object a line')
    .addOption(splitsOption())
    .action(check);
}

async function check(
  files: readonly string[],
  options: MapOptions & { readonly json?: boolean },
): Promise<void> {
  for (const file of files.length > 0 ? files : [STANDARD_INPUT]) {
    const report = await reportOn(file, options);
    const { map, counts, errors, warnings } = report;
    if (map === null) process.exitCode = 1;
    await print(
      options.json
        ? JSON.stringify({
            file,
            valid: map !== null,
            ...counts,
            errors: errors.map(asJson),
            warnings: warnings.map(asJson),
          })
        : forPeople(file, report),
    );
  }
}

function asJson({ code, message, line, more }: Fault): object {
  return { code, message: english(message), line, more };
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
    ...errors.map((fault) => `  error: ${english(describeFault(fault))} [${fault.code}]`),
    ...warnings.map((fault) => `  warning: ${english(describeFault(fault))} [${fault.code}]`),
  ].join('\n');
}

function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
