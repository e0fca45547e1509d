import type { Remote } from 'comlink';
import { Trouble } from '../../platform/storage';
import { WorkerLine } from '../../platform/worker-line';
import type { PlayersWorker } from './worker';

/** Does slow work in a worker of its own, which then gives its memory back. */
export async function inWorker<T>(work: (remote: Remote<PlayersWorker>) => Promise<T>): Promise<T> {
  const line = new WorkerLine<PlayersWorker>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  try {
    return await line.ask(work);
  } catch (error) {
    throw new Trouble('Part of Parlour could not be loaded. Check the connection, and try again.', {
      cause: error,
    });
  } finally {
    line.close();
  }
}
