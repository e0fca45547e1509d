import type { Remote } from 'comlink';
import { LazyWorker } from '../../../platform/lazy-worker';
import type { RiskWorker } from './worker';

export function openWorker(): LazyWorker<RiskWorker> {
  return new LazyWorker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}

/** Puts one question to a worker of its own. */
export function askOnce<T>(question: (remote: Remote<RiskWorker>) => Promise<T>): Promise<T> {
  const worker = openWorker();
  return worker.ask(question).finally(() => worker.close());
}
