import type { Bots } from '../../host/bots';
import type { Entropy } from '../../host/new-game';
import type { Clock } from '../../host/timekeeper';
import type { Frame } from '../../host/protocol';
import type { GameTypes } from '../../match/rules';
import type { Message } from '../../text/message';
import type { OnlineGame } from '../online-game';
import type { Closing, ToClient } from '../wire';
import type { TableRecord } from './record';

/** Where tables are kept. */
export interface TableStore {
  readonly count: number;
  /** A table, unchecked; null if there is none, or it has expired. */
  read(code: string): unknown;
  /** Settles once the table would outlast a power cut. `before` is what was last read or written, or null if it is new. */
  write(code: string, record: TableRecord, before: TableRecord | null, expiresAt: number): Promise<void>;
  remove(code: string): Promise<void>;
}

/** All that the tables have of the world, so that they run unchanged behind sockets and in a seeded test. */
export interface ServerWorld {
  readonly games: readonly OnlineGame[];
  /** It stands still while the server does. */
  readonly clock: Clock;
  /** The date, in milliseconds since 1970. */
  now(): number;
  /** A new id of 128 random bits, with the date and more random words. */
  entropy(): Entropy;
  /** Called whenever a table is wanted, and never before. */
  openStore(): Promise<TableStore>;
  botsOf(game: string): Bots<GameTypes>;
  /** Hears of a fault that the server's keeper should know of. */
  report(error: unknown): void;
}

/** A connection that is at a table. */
export interface Screen {
  /** The hash of its token. */
  readonly holder: string;
  /** How long a message takes there and back, in milliseconds. */
  readonly lag: number;
  send(message: ToClient): void;
  show(frame: Frame): void;
  close(cause: Closing, reason: Message): void;
}
