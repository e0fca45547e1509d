import { randomBytes, randomFillSync } from 'node:crypto';
import type { Server } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import type { Entropy } from '../logic/host/new-game';
import { TableServer } from '../logic/online/server/table-server';
import { Failure } from '../logic/result';
import { msg } from '../logic/text/message';
import { BotPool } from './bot-pool';
import { uptimeClock } from './clock';
import { Database, MissingBinary } from './database';
import { SERVED_GAMES } from './games/catalogue';
import { listenForSockets, type SocketOptions } from './sockets';

export interface HostingOptions extends SocketOptions {
  /** The folder of the database, which is not touched until a table is wanted. */
  readonly data: string;
  readonly report: (error: unknown) => void;
}

export interface Health {
  readonly status: 'ok' | 'cannot-store';
  readonly connections: number;
  /** How many tables are in memory. */
  readonly tables: number;
}

export interface Hosting {
  health(): Health;
  /** Settles once every table is stored, and every device has been told. */
  stop(): Promise<void>;
}

/** Adds tables to an HTTP server. */
export function hostTables(http: Server, options: HostingOptions): Hosting {
  const { data, report } = options;
  // Left alone, V8 lets a busy server's heap grow to four times what it holds.
  setFlagsFromString('--heap-growing-percent=150');
  const bots = new BotPool();
  let database: Database | null = null;
  let cannotOpen = false;
  const openStore = async (): Promise<Database> => {
    try {
      database = await Database.open(data, report);
      return database;
    } catch (error) {
      const advice =
        error instanceof MissingBinary
          ? 'Install Parlour again, with its optional packages.'
          : 'Choose another folder with --data.';
      report(new Error(`The tables in ${data} cannot be opened. ${advice}`, { cause: error }));
      throw new Failure(msg('It cannot open its folder of tables. Whoever runs it has been shown why.'));
    } finally {
      cannotOpen = database === null;
    }
  };
  const tables = new TableServer({
    games: SERVED_GAMES.map(({ game }) => game),
    clock: uptimeClock(report),
    now: () => Date.now(),
    botsOf: (game) => bots.botsOf(game),
    entropy,
    openStore,
    report,
  });
  listenForSockets(http, tables, options);
  return {
    health: () => ({ status: cannotOpen || database?.isFailing ? 'cannot-store' : 'ok', ...tables.load }),
    async stop() {
      await tables.stop();
      await Promise.all([bots.close(), database?.close()]);
    },
  };
}

function entropy(): Entropy {
  return {
    id: randomBytes(16).toString('hex'),
    now: Date.now(),
    randomWords: (count) => [...randomFillSync(new Uint32Array(count))],
  };
}
