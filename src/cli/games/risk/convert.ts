import type { Command } from 'commander';
import { writeMapFile } from '../../../logic/games/risk/map/write-map';
import { english } from '../../../logic/text/translator';
import { STANDARD_INPUT } from '../../input';
import { printFile } from '../../output';
import { splitsOption, validMap, type MapOptions } from './maps';

export function addConvert(risk: Command): void {
  risk
    .command('convert')
    .description('write a map to standard output in the Conquest format')
    .argument('[FILE]', 'the map; - or none reads standard input', STANDARD_INPUT)
    .addOption(splitsOption())
    .action(convert);
}

async function convert(file: string, options: MapOptions): Promise<void> {
  const { document } = await validMap(file, options, 'nothing was written');
  const written = writeMapFile(document);
  if (!written.ok) throw new Error(english(written.reason));
  await printFile(written.value);
}
