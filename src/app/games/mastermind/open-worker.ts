import { LazyWorker } from '../../../platform/lazy-worker';
import type { MastermindWorker } from './worker';

export function openWorker(): LazyWorker<MastermindWorker> {
  return new LazyWorker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}
