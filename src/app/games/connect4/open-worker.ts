import { LazyWorker } from '../../../platform/lazy-worker';
import type { Connect4Worker } from './worker';

export function openWorker(): LazyWorker<Connect4Worker> {
  return new LazyWorker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}
