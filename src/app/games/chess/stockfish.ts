import { queueRequests } from '../../../logic/games/chess/engine/queue';
import type { Engine } from '../../../logic/games/chess/engine/uci';
import { WorkerHandle } from '../../../platform/lazy-worker';

/** Stockfish in a worker, which starts with the first question. */
export class Stockfish extends WorkerHandle<Engine> {
  readonly engine: Engine = (commands) => this.ask((engine) => engine(commands));

  constructor() {
    super(() => new Worker(new URL('./engine-worker.ts', import.meta.url), { type: 'module' }), connect);
  }
}

function connect(worker: Worker): Engine {
  const { engine, receive } = queueRequests((command) => worker.postMessage(command, []));
  worker.addEventListener('message', ({ data }) => receive(String(data)));
  return engine;
}
