import { expose } from 'comlink';
import { botMove, playOn } from '../../logic/risk/bots/autoplay';
import { hint } from '../../logic/risk/coach';
import { randomMap } from '../../logic/risk/editor/random-map';
import { drawLand } from '../../logic/risk/land/draw';
import { thumbnailOf, type Thumbnail } from '../../logic/risk/land/thumbnail';
import type { Land } from '../../logic/risk/land/types';
import type { RiskMap } from '../../logic/risk/map/types';
import { playGames, recordGame } from '../../logic/risk/tournament/play';
import { pixelsOf } from '../../platform/pictures';
import type { PictureFiles } from './library/pictures';

// A picture that turns out to be damaged costs the map only its true shapes.
async function land(map: RiskMap, { backdrop, regions }: PictureFiles): Promise<Land> {
  return drawLand(map, {
    backdrop: backdrop && (await pixelsOf(backdrop, true).catch(() => undefined)),
    regions: regions && (await pixelsOf(regions, false).catch(() => undefined)),
  });
}

async function thumbnail(map: RiskMap, pictures: PictureFiles): Promise<Thumbnail> {
  return thumbnailOf(map, await land(map, pictures));
}

const services = { botMove, playOn, hint, land, thumbnail, randomMap, playGames, recordGame };

export type RiskWorker = typeof services;

expose(services);
