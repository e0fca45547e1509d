import programUrl from 'stockfish/bin/stockfish-19-lite-single.js?url';
import wasmUrl from 'stockfish/bin/stockfish-19-lite-single.wasm?url';
import { converse } from '../../logic/chess/engine/conversation';
import type { Engine } from '../../logic/chess/engine/uci';
import { Line } from '../../platform/worker-line';

/** Stockfish in a worker, which starts with the first question. */
export class Stockfish extends Line<Engine> {
  readonly engine: Engine = (commands) => this.ask((engine) => engine(commands));

  constructor() {
    // It reads the address of its WebAssembly from the fragment, and looks beside itself if a cache has dropped that.
    super(
      () => new Worker(`${programUrl}#${encodeURIComponent(new URL(wasmUrl, location.href).href)}`),
      connect,
    );
  }
}

function connect(worker: Worker): Engine {
  const { engine, hear } = converse((command) => worker.postMessage(command, []));
  worker.addEventListener('message', ({ data }) => hear(String(data)));
  return engine;
}
