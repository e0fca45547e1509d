import { accept, Failure, refuse, type Result } from '../../result';
import { msg, sentences } from '../../text/message';
import { LIMITS } from '../limits';
import type { Greeting, Summary } from '../wire';
import { hasBegun, newRecord, summaryFor } from './places';
import { readRecord, type OpenedRecord, type TableRecord } from './record';
import { Table } from './table';
import type { ServerWorld, TableStore } from './world';

const TIDY_MS = 60_000;

/** A server's tables. One is in memory while someone is at it or its game goes on by itself, and otherwise only stored. */
export class Tables {
  private readonly inMemory = new Map<string, Table>();
  private stopTidying: () => void;

  constructor(
    private readonly store: TableStore,
    private readonly world: ServerWorld,
  ) {
    this.stopTidying = world.clock.after(TIDY_MS, () => this.tidy());
  }

  get openCount(): number {
    return this.inMemory.size;
  }

  /** A table's record, or null if there is none. One that cannot be opened is refused, and left as it is. */
  find(code: string): Result<OpenedRecord> | null {
    const table = this.inMemory.get(code);
    if (table) return accept(table.opened);
    const stored = this.store.read(code);
    const read = stored === null ? null : readRecord(stored, this.world.games);
    if (read === null || read.ok) return read;
    const reason = sentences(msg('The table {code} cannot be opened.', { code }), read.reason);
    this.world.report(new Failure(reason));
    return refuse(reason);
  }

  /** The table that `find` has just given. */
  open(code: string, found: OpenedRecord): Table {
    return this.inMemory.get(code) ?? this.takeUp(code, found, found.record);
  }

  /** Looking at a table starts no clock, but does let its computers catch up. */
  async summary(
    code: string,
    found: OpenedRecord,
    holder: string,
    recorded?: string,
  ): Promise<Summary | null> {
    const summary = summaryFor(found.record, found.game, holder, recorded);
    const isBotsTurn = summary.toAct !== null && summary.seats[summary.toAct].kind === 'bot';
    return isBotsTurn || this.inMemory.has(code) ? this.open(code, found).summary(holder, recorded) : summary;
  }

  create(code: string, wanted: Extract<Greeting, { type: 'create' }>, holder: string): Result<OpenedRecord> {
    const game = this.world.games.find(({ rules }) => rules.id === wanted.game);
    if (game === undefined)
      return refuse(msg('This server has no game called “{game}”.', { game: wanted.game }));
    if (this.store.count >= LIMITS.tables)
      return refuse(msg('This server has as many tables as it can keep.'));
    const record = newRecord(wanted, { holder, game, entropy: () => this.world.entropy() });
    return record.ok ? accept(this.takeUp(code, { game, record: record.value }, null).opened) : record;
  }

  /** Settles once every table is stored. */
  async close(): Promise<void> {
    this.stopTidying();
    await Promise.all(Array.from(this.inMemory.values(), (table) => table.close()));
    this.inMemory.clear();
  }

  private takeUp(code: string, opened: OpenedRecord, stored: TableRecord | null): Table {
    const { store, world } = this;
    const shelf = {
      write: (record: TableRecord, before: TableRecord | null) =>
        store.write(
          code,
          record,
          before,
          world.now() + (hasBegun(record) ? LIMITS.idleMs : LIMITS.waitingMs),
        ),
      read(): TableRecord | null {
        const read = readRecord(store.read(code), world.games);
        return read.ok ? read.value.record : null;
      },
      forget: (isDeleted: boolean): void => {
        const gone = isDeleted ? store.remove(code).catch((error) => world.report(error)) : Promise.resolve();
        void gone.then(() => this.inMemory.delete(code));
      },
    };
    const table = new Table(opened, stored, shelf, world);
    this.inMemory.set(code, table);
    return table;
  }

  private tidy(): void {
    for (const [code, table] of this.inMemory) {
      if (!table.isIdle) continue;
      void table.close();
      this.inMemory.delete(code);
    }
    this.stopTidying = this.world.clock.after(TIDY_MS, () => this.tidy());
  }
}
