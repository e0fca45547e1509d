import * as v from 'valibot';
import type { Thumbnail } from '../../../../logic/games/risk/land/thumbnail';
import { THUMBNAIL } from '../../../../logic/games/risk/map/keys';
import type { LibraryMap } from '../../../../logic/games/risk/map/library-map';
import { store } from '../../../../platform/storage/storage';
import { openMapWorker } from '../open-worker';
import { loadPictures } from './pictures';

const cacheSchema = v.object({
  savedAt: v.number(),
  thumbnail: v.object({ width: v.number(), height: v.number(), paths: v.array(v.string()) }),
});

/** Draws thumbnails as they are asked for, in a worker, and stores each until its map changes. */
export class Thumbnails {
  private readonly worker = openMapWorker();
  private isClosed = false;

  /** Null for a map with too little in it to draw. */
  async of({ record: { id, savedAt, pictures }, read: { map } }: LibraryMap): Promise<Thumbnail | null> {
    const cached = await store.get(THUMBNAIL + id);
    if (v.is(cacheSchema, cached) && cached.savedAt === savedAt) return cached.thumbnail;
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
