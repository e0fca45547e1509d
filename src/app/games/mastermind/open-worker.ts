import { LazyWorker } from '../../../platform/lazy-worker';
import type { Breaker } from './worker';

export function openWorker(): LazyWorker<Breaker> {
  return new LazyWorker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}
