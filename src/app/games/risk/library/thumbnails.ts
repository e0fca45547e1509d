import * as v from 'valibot';
import { thumbnailOf, type Thumbnail } from '../../../../logic/games/risk/land/thumbnail';
import type { NamedMap } from '../../../../logic/games/risk/map/built-in';
import type { ShelvedMap } from '../../../../logic/games/risk/map/shelved';
import { store } from '../../../../platform/storage/storage';
import { loadBuiltInLand } from '../built-in-maps';
import { openWorker } from '../open-worker';
import { loadPictures } from './pictures';
import { THUMBNAIL } from './shelf';

const cached = v.object({
  savedAt: v.number(),
  thumbnail: v.object({ width: v.number(), height: v.number(), paths: v.array(v.string()) }),
});

/** Draws thumbnails as they are asked for, in a worker, and keeps each until its map changes. */
export class Thumbnails {
  private readonly worker = openWorker();
  private isClosed = false;

  async ofBuiltIn({ id, map }: NamedMap): Promise<Thumbnail> {
    return thumbnailOf(map, await loadBuiltInLand(id));
  }

  /** Null for a map with too little in it to draw. */
  async ofKept({ kept: { id, savedAt, pictures }, read: { map } }: ShelvedMap): Promise<Thumbnail | null> {
    const record = await store.get(THUMBNAIL + id);
    if (v.is(cached, record) && record.savedAt === savedAt) return record.thumbnail;
    const files = await loadPictures(pictures);
    if (this.isClosed || map.territories.length < 2) return null;
    const thumbnail = await this.worker.ask((remote) => remote.thumbnail(map, files));
    // It can always be drawn again, so a full disk is no trouble here.
    store.set(THUMBNAIL + id, { savedAt, thumbnail }).catch(() => undefined);
    return thumbnail;
  }

  close(): void {
    this.isClosed = true;
    this.worker.close();
  }
}
