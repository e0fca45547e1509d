import { mkdirSync, writeFileSync } from 'node:fs';
import { anchorsOf } from '../../src/logic/games/risk/land/anchors';
import { landFromRaster } from '../../src/logic/games/risk/land/from-raster';
import { packLand } from '../../src/logic/games/risk/land/packing';
import { describeFault } from '../../src/logic/games/risk/map/faults';
import { readMap } from '../../src/logic/games/risk/map/read-map';
import { writeConquest } from '../../src/logic/games/risk/map/write-map';
import { english } from '../../src/logic/text/translator';
import { invented } from './maps/invented';
import type { DrawnMap } from './maps/drawn-map';
import { drawRegion } from './maps/region';
import { AFRICA } from './maps/regions/africa';
import { ASIA } from './maps/regions/asia';
import { CARIBBEAN } from './maps/regions/caribbean';
import { EUROPE } from './maps/regions/europe';
import { OCEANIA } from './maps/regions/oceania';
import { SKETCHES } from './maps/sketches';
import { world } from './maps/world';

const FOLDER = new URL('../../assets/maps/', import.meta.url);

function write(id: string, { raster, wraps, continents, territories, borders }: DrawnMap): void {
  const points = anchorsOf(raster, territories.length);
  const written = writeConquest({
    unread: [],
    header: [
      ['author', 'Parlour'],
      ['wrap', wraps ? 'yes' : 'no'],
    ],
    continents,
    territories: territories.map(({ name, continent }, self) => ({
      name,
      continent,
      x: points[self].x,
      y: points[self].y,
      neighbours: borders
        .flatMap(([a, b]) => (a === self ? [b] : b === self ? [a] : []))
        .toSorted((a, b) => a - b)
        .map((other) => territories[other].name),
    })),
  });
  if (!written.ok) throw new Error(english(written.reason));
  const text = written.value;
  const { map, errors, warnings } = readMap(text, id);
  if (map === null || warnings.length > 0)
    throw new Error([id, ...[...errors, ...warnings].map(describeFault).map(english)].join('\n'));
  writeFileSync(new URL(`${id}.map`, FOLDER), text);
  writeFileSync(
    new URL(`${id}.land.json`, FOLDER),
    `${JSON.stringify(packLand(landFromRaster(map, raster)))}\n`,
  );
}

const REGIONS = { caribbean: CARIBBEAN, oceania: OCEANIA, africa: AFRICA, europe: EUROPE, asia: ASIA };
const named = process.argv.slice(2);
const isWanted = (id: string): boolean => named.length === 0 || named.includes(id);

mkdirSync(FOLDER, { recursive: true });
if (isWanted('world')) write('world', world());
for (const [id, sketch] of Object.entries(SKETCHES)) if (isWanted(id)) write(id, invented(sketch));
for (const [id, region] of Object.entries(REGIONS)) if (isWanted(id)) write(id, drawRegion(region));
