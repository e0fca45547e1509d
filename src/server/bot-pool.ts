import { pool as openPool } from 'workerpool';
import type { Bots } from '../logic/host/bots';
import type { GameTypes } from '../logic/match/rules';
import { BOT_PROGRAM } from './folders';

// A search has a process to itself, so that a short one never queues behind a long one until there are this many.
const MOST_PROCESSES = 8;
const LONGEST_ANSWER_MS = 60_000;
const IDLE_MS = 60_000;

/** The processes in which computer players think. They start when they are needed, and end when none has been. */
export class BotPool {
  private readonly pool = openPool(BOT_PROGRAM, { workerType: 'process', maxWorkers: MOST_PROCESSES });
  private readonly idle = setTimeout(() => void this.pool.terminate(), IDLE_MS).unref();

  /** A search that is no longer wanted runs to its end, which costs less than a new process. */
  botsOf(game: string): Bots<GameTypes> {
    return {
      move: (request) => this.ask('move', game, request),
      playOn: (progress, limit) => this.ask('playOn', game, progress, limit),
      acceptsDraw: async (view) => (await this.ask('acceptsDraw', game, view)) === true,
    };
  }

  async close(): Promise<void> {
    clearTimeout(this.idle);
    await this.pool.terminate(true);
  }

  private async ask(method: keyof Bots<GameTypes>, ...given: unknown[]): Promise<unknown> {
    this.idle.refresh();
    return this.pool.exec<(...given: unknown[]) => unknown>(method, given).timeout(LONGEST_ANSWER_MS);
  }
}
