import { mkdirSync, writeFileSync } from 'node:fs';
import { extract, sourceFiles } from './extract.ts';

const CATALOGUE = 'locales/en.json';

const { messages, faults } = extract(sourceFiles());
const entries = [...messages].map(([key, { english, files }]) => [key, { english, files: [...files] }]);
mkdirSync('locales', { recursive: true });
writeFileSync(CATALOGUE, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
for (const fault of faults) console.error(fault);
console.log(`${messages.size} messages are in ${CATALOGUE}.`);
process.exitCode = faults.length > 0 ? 1 : 0;
