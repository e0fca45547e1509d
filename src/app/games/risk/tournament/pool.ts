import { changedSince } from '../../../../logic/games/risk/tournament/files';
import { locate, type Row } from '../../../../logic/games/risk/tournament/play';
import { openWorker } from '../open-worker';
import { recordingOf } from './recording';
import type { Report } from './storage';

// Long enough that messages cost little, and short enough for a smooth progress bar.
const BATCH_MS = 150;

/** Plays every game that is left, on all cores. Rejects if a worker fails, or on `stop`. */
export async function playTheRest(
  { tournament, results }: Report,
  played: (index: number, rows: readonly Row[]) => void,
  stop: AbortSignal,
): Promise<void> {
  const { settings, total } = results;
  const cores = navigator.hardwareConcurrency || 1;
  const workers = Array.from({ length: Math.min(cores, total - results.done) }, openWorker);
  const closeAll = (): void => workers.forEach((worker) => worker.close());
  stop.addEventListener('abort', closeAll);

  let claimed = 0;
  const work = async (worker: (typeof workers)[number]): Promise<void> => {
    let size = 1;
    while (results.nextUnplayed(claimed) < total) {
      const index = results.nextUnplayed(claimed);
      stop.throwIfAborted();
      const { mapSettings, game } = locate(settings, index);
      const count = settings.long ? Math.min(size, settings.games - game) : 1;
      claimed = index + count;
      const started = performance.now();
      // A recording refuses to go on with a behaviour that has changed.
      const isQuick = settings.long && changedSince(tournament).length === 0;
      played(
        index,
        isQuick
          ? await worker.ask((remote) => remote.playGames(mapSettings, game, count))
          : [(await recordingOf(tournament, index, worker)).row],
      );
      size = performance.now() - started < BATCH_MS ? 2 * count : Math.ceil(count / 2);
    }
  };
  await Promise.all(workers.map(work)).finally(closeAll);
}
