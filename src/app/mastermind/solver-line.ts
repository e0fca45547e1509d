import { WorkerLine } from '../../platform/worker-line';
import type { Breaker } from './worker';

export function solverLine(): WorkerLine<Breaker> {
  return new WorkerLine(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}
