import type { Remote } from 'comlink';
import { Failure, messageOf } from '../../logic/result';
import { msg } from '../../logic/text/message';
import { LazyWorker } from '../../platform/lazy-worker';
import type { PlayersWorker } from './worker';

/** Does slow work in a worker of its own, which then gives its memory back. */
export async function inWorker<T>(work: (remote: Remote<PlayersWorker>) => Promise<T>): Promise<T> {
  const worker = new LazyWorker<PlayersWorker>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  // Frozen with its page, the worker would go on holding the database.
  const stop = (): void => worker.close(msg('The page was left before it had finished.'));
  window.addEventListener('pagehide', stop);
  try {
    return await worker.ask(work);
  } catch (error) {
    throw new Failure(messageOf(error), { cause: error });
  } finally {
    window.removeEventListener('pagehide', stop);
    worker.close();
  }
}
