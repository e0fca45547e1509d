import { expose } from 'comlink';
import { layoutOf } from '../../../logic/games/risk/editor/draft';
import { randomMap } from '../../../logic/games/risk/editor/random-map';
import { drawLand } from '../../../logic/games/risk/land/draw';
import { groundOf, type Ground } from '../../../logic/games/risk/land/ground';
import type { Pixels } from '../../../logic/games/risk/land/pixels';
import { thumbnailOf, type Thumbnail } from '../../../logic/games/risk/land/thumbnail';
import type { Land } from '../../../logic/games/risk/land/types';
import type { PictureRole, RiskMap } from '../../../logic/games/risk/map/types';
import { pixelsOf } from '../../../platform/games/risk/pictures';
import type { PictureFiles } from './library/pictures';

// A picture that turns out to be damaged costs the map only its true shapes.
async function decoded({ backdrop, regions }: PictureFiles): Promise<Partial<Record<PictureRole, Pixels>>> {
  return {
    backdrop: backdrop && (await pixelsOf(backdrop, true).catch(() => undefined)),
    regions: regions && (await pixelsOf(regions, false).catch(() => undefined)),
  };
}

async function land(map: RiskMap, pictures: PictureFiles): Promise<Land> {
  return drawLand(map, await decoded(pictures));
}

async function ground(pictures: PictureFiles): Promise<Ground | null> {
  return groundOf(await decoded(pictures));
}

async function thumbnail(map: RiskMap, pictures: PictureFiles): Promise<Thumbnail> {
  return thumbnailOf(map, await land(map, pictures));
}

const services = { land, ground, thumbnail, randomMap, layoutOf };

export type MapWorker = typeof services;

expose(services);
