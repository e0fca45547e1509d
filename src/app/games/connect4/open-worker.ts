import { LazyWorker } from '../../../platform/lazy-worker';
import type { Thinker } from './worker';

export function openWorker(): LazyWorker<Thinker> {
  return new LazyWorker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}
