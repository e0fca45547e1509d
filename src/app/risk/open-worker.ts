import { WorkerLine } from '../../platform/worker-line';
import type { RiskWorker } from './worker';

export function openWorker(): WorkerLine<RiskWorker> {
  return new WorkerLine(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}
