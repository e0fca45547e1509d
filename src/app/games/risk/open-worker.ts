import type { Remote } from 'comlink';
import { LazyWorker } from '../../../platform/lazy-worker';
import type { MapWorker } from './map-worker';
import type { RiskWorker } from './worker';

/** The worker for computer players, hints and tournaments. */
export function openWorker(): LazyWorker<RiskWorker> {
  return new LazyWorker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}

/** The worker that draws land and thumbnails, and makes random maps. */
export function openMapWorker(): LazyWorker<MapWorker> {
  return new LazyWorker(() => new Worker(new URL('./map-worker.ts', import.meta.url), { type: 'module' }));
}

/** Puts one question to a map worker of its own. */
export function askMapWorker<T>(question: (remote: Remote<MapWorker>) => Promise<T>): Promise<T> {
  const worker = openMapWorker();
  return worker.ask(question).finally(() => worker.close());
}
