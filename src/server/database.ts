import type { Key, RootDatabase } from 'lmdb';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import * as v from 'valibot';
import type { TableRecord } from '../logic/online/server/record';
import type { TableStore } from '../logic/online/server/world';

// A game's first state and its earlier moves are written once, so a move costs the same however long the game is.
const MOVES_TO_A_PAGE = 8;
const START = 'start';
const SWEEP_MS = 3_600_000;

const LMDB_OPTIONS = {
  encoding: 'json',
  useVersions: true,
  // Otherwise a write settles before it has reached the disk.
  overlappingSync: false,
  // Otherwise a failed commit also rejects a promise that nobody can catch.
  eventTurnBatching: false,
  // The moves that arrive together share a commit.
  txnStartThreshold: Infinity,
} as const;

const headSchema = v.object({
  pages: v.number(),
  table: v.looseObject({ save: v.looseObject({ log: v.array(v.unknown()) }) }),
});

export class MissingBinary extends Error {}

/** The tables on disk, in LMDB. An entry's version is when it expires, which also shows a write by another server. */
export class Database implements TableStore {
  count = 0;
  /** Whether the latest write failed. */
  isFailing = false;
  private readonly versions = new Map<string, number>();
  private readonly sweeping = setInterval(() => void this.sweep().catch(this.report), SWEEP_MS).unref();

  private constructor(
    private readonly entries: RootDatabase<unknown>,
    private readonly report: (error: unknown) => void,
  ) {}

  static async open(folder: string, report: (error: unknown) => void): Promise<Database> {
    const { open } = await import('lmdb').catch((cause: unknown) => {
      throw new MissingBinary(`No binary of lmdb loads on ${process.platform}-${process.arch}.`, { cause });
    });
    // It holds every secret of every game.
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const entries = open<unknown>({ path: join(folder, 'tables.mdb'), ...LMDB_OPTIONS });
    const database = new Database(entries, report);
    await database.sweep().catch(report);
    return database;
  }

  read(code: string): unknown {
    const { value: head, version = 0 } = this.entries.getEntry(code) ?? {};
    if (version <= Date.now()) return null;
    this.versions.set(code, version);
    if (!v.is(headSchema, head)) return head;
    const earlier = Array.from({ length: head.pages }, (_, page) => this.entries.get([code, page])).flat();
    const start = this.entries.get([code, START]);
    const { save } = head.table;
    return { ...head.table, save: { ...save, start, log: [...earlier, ...save.log] } };
  }

  async write(
    code: string,
    record: TableRecord,
    before: TableRecord | null,
    expiresAt: number,
  ): Promise<void> {
    const { entries } = this;
    const { id, start, log } = record.save;
    const old = before?.save.id === id ? before.save.log : null;
    const pages = pagesIn(log.length);
    const seen = before ? (this.versions.get(code) ?? 0) : 0;
    const version = Math.max(expiresAt, seen + 1);
    const put = (key: Key, value: unknown): void => void entries.put(key, value, version);
    const change = (): void => {
      const save = { ...record.save, start: undefined, log: log.slice(pages * MOVES_TO_A_PAGE) };
      put(code, { pages, table: { ...record, save } });
      if (old === null) put([code, START], start);
      for (let page = pagesIn(sharedLength(old ?? [], log)); page < pages; page++)
        put([code, page], log.slice(page * MOVES_TO_A_PAGE, (page + 1) * MOVES_TO_A_PAGE));
      for (let page = pages; page < pagesIn(before?.save.log.length ?? 0); page++)
        void entries.remove([code, page]);
    };
    if (
      !(await this.committed(
        before ? entries.ifVersion(code, seen, change) : entries.ifNoExists(code, change),
      ))
    )
      throw new Error(`The table ${code} was changed by another server that uses the same folder.`);
    this.versions.set(code, version);
    if (before === null) this.count++;
  }

  async remove(code: string): Promise<void> {
    const keys = [...this.entries.getKeys({ start: code, end: [code, `${START}~`] })];
    await this.committed(this.entries.batch(() => keys.forEach((key) => void this.entries.remove(key))));
    this.versions.delete(code);
    if (keys.length > 0) this.count--;
  }

  async close(): Promise<void> {
    clearInterval(this.sweeping);
    await this.entries.close();
  }

  private async sweep(): Promise<void> {
    const codes = [...this.entries.getKeys()].filter((key) => typeof key === 'string');
    this.count = codes.length;
    for (const code of codes) {
      if ((this.entries.getEntry(code)?.version ?? Infinity) <= Date.now()) await this.remove(code);
      // Games go on meanwhile.
      else await setImmediate();
    }
  }

  private async committed(commit: Promise<boolean>): Promise<boolean> {
    try {
      const isDone = await commit;
      this.isFailing = false;
      return isDone;
    } catch (error) {
      this.isFailing = true;
      // The cause, such as a full disk, is the rejection of a second promise.
      if (error instanceof Error && 'commitError' in error) await error.commitError;
      throw error;
    }
  }
}

function pagesIn(moves: number): number {
  return Math.floor(moves / MOVES_TO_A_PAGE);
}

/** How many moves two logs of one game have in common. They differ only at their ends. */
function sharedLength(one: readonly unknown[], other: readonly unknown[]): number {
  let length = Math.min(one.length, other.length);
  while (length > 0 && one[length - 1] !== other[length - 1]) length--;
  return length;
}
