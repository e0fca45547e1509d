import { WorkerLine } from '../../platform/worker-line';
import type { Thinker } from './worker';

export function thinkerLine(): WorkerLine<Thinker> {
  return new WorkerLine(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}
