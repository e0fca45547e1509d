import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readBuiltInMaps } from '../../src/logic/games/risk/map/built-in.ts';
import { MAP_CONTEXT } from '../../src/logic/games/risk/map/names.ts';
import { catalogueKey } from '../../src/logic/text/translator.ts';
import { extract, sourceFiles } from './extract.ts';

const CATALOGUE = 'locales/en.json';

const mapFile = (id: string): string => `assets/maps/${id}.map`;

const { messages, faults } = extract(sourceFiles());
for (const { id, map } of readBuiltInMaps((some) => readFileSync(mapFile(some), 'utf8'))) {
  for (const { name } of [map, ...map.continents, ...map.territories]) {
    const key = catalogueKey(name, MAP_CONTEXT);
    const files = messages.get(key)?.files ?? new Set<string>();
    messages.set(key, { english: name, files: files.add(mapFile(id)) });
  }
}
const entries = [...messages].map(([key, { english, files }]) => [key, { english, files: [...files] }]);
mkdirSync('locales', { recursive: true });
writeFileSync(CATALOGUE, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
for (const fault of faults) console.error(fault);
console.log(`${messages.size} messages are in ${CATALOGUE}.`);
process.exitCode = faults.length > 0 ? 1 : 0;
