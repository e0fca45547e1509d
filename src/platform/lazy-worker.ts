import { releaseProxy, wrap, type Remote } from 'comlink';
import { Failure, reasonOf } from '../logic/result';
import { msg, type Message } from '../logic/text/message';

/** A worker that is started when first needed, and stopped if its answer is no longer wanted. */
export class WorkerHandle<Far> {
  private running: { readonly worker: Worker; readonly remote: Far } | null = null;
  private readonly waiting = new Set<(error: Error) => void>();

  constructor(
    private readonly spawn: () => Worker,
    private readonly connect: (worker: Worker) => Far,
    private readonly disconnect?: (remote: Far) => void,
  ) {}

  /** Rejects if the worker is cancelled, crashes or cannot be loaded. */
  async ask<T>(question: (remote: Far) => Promise<T>): Promise<T> {
    const { remote } = (this.running ??= this.start());
    return new Promise<T>((resolve, reject) => {
      this.waiting.add(reject);
      void question(remote)
        .finally(() => this.waiting.delete(reject))
        .then(resolve, reject);
    });
  }

  /** A search never yields, so the only way to stop one is to end its worker. */
  cancel(): void {
    if (this.waiting.size > 0) this.close();
  }

  close(reason = msg('It was cancelled.')): void {
    if (this.running) this.disconnect?.(this.running.remote);
    this.running?.worker.terminate();
    this.running = null;
    for (const reject of this.waiting) reject(new Failure(reason));
    this.waiting.clear();
  }

  private start(): { worker: Worker; remote: Far } {
    const worker = this.spawn();
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      if (this.running?.worker === worker) this.close(faultOf(event));
    });
    return { worker, remote: this.connect(worker) };
  }
}

/** A worker whose script did not arrive gives a bare event, with no message. */
function faultOf({ message }: Partial<ErrorEvent>): Message {
  if (!message) return msg('Part of Parlour could not be loaded. Check the connection.');
  const cause = message.replace(/^(Uncaught )?\w*Error: /, '').slice(0, 120);
  return reasonOf(message) ?? msg('Part of Parlour stopped. ({cause})', { cause });
}

/** One of the app's own workers, whose functions can be called as if they were here. */
export class LazyWorker<Api> extends WorkerHandle<Remote<Api>> {
  constructor(spawn: () => Worker) {
    // Unless it is released, Comlink holds on for ever to whoever was waiting for an answer.
    super(
      spawn,
      (worker) => wrap<Api>(worker),
      (remote) => remote[releaseProxy](),
    );
  }
}
