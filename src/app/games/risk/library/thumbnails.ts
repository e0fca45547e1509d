import { useEffect, useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { thumbnailOf, type Thumbnail } from '../../../../logic/games/risk/land/thumbnail';
import { THUMBNAIL } from '../../../../logic/games/risk/map/keys';
import type { LibraryMap } from '../../../../logic/games/risk/map/library-map';
import { store } from '../../../../platform/storage/storage';
import type { DrawMap } from '../../../../ui/games/risk/map-pictures';
import { landOf } from '../land';
import { openMapWorker } from '../open-worker';
import { library } from './library';
import { loadPictures } from './pictures';

const LONGEST_WAIT_MS = 1000;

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

/** Draws any map that a set-up offers: a built-in one, one from the library, or a tournament's own copy. */
export function useThumbnails(): DrawMap {
  const thumbnails = useMemo(() => new Thumbnails(), []);
  useEffect(() => () => thumbnails.close(), [thumbnails]);
  return async (map) => {
    await idle();
    const kept = library.peek().find((some) => some.map === map);
    return kept ? thumbnails.of(kept) : thumbnailOf(map, await landOf(map));
  };
}

// The form and its large preview come first. Safari cannot say when it is idle.
function idle(): Promise<unknown> {
  return new Promise((resolve) => {
    if (typeof requestIdleCallback === 'function') requestIdleCallback(resolve, { timeout: LONGEST_WAIT_MS });
    else setTimeout(resolve);
  });
}
