import type { Frame, Offer } from '../../host/protocol';
import type { Seat } from '../../match/rules';
import type { Save } from '../../match/save';
import { accept, refuse, type Result } from '../../result';
import { msg, type Message } from '../../text/message';
import { LIMITS } from '../limits';
import type { OnlineGame } from '../online-game';
import type { Reaction, Summary, TableCommand } from '../wire';
import { HostedGame } from './hosted-game';
import { Outbox } from './outbox';
import {
  changed,
  hasBegun,
  infoFor,
  isMember,
  placeOf,
  receiptsOf,
  seatsOf,
  summaryFor,
  withReceipt,
} from './places';
import { Presence } from './presence';
import type { OpenedRecord, TableRecord } from './record';
import type { Screen, ServerWorld } from './world';

/** One table's share of the store. */
export interface TableShelf {
  write(record: TableRecord, before: TableRecord | null): Promise<void>;
  /** What is stored now; null if nothing that can be opened is. */
  read(): TableRecord | null;
  /** Says that the table has closed, and with `isDeleted` that it is not to be kept. */
  forget(isDeleted: boolean): void;
}

/** Why a command is refused when its change could not be stored. */
export const NOT_STORED = msg(
  'The server could not store that, so nothing has changed. Its disk may be full.',
);

const DONE = accept(undefined);
const AFTER_FAILURE_MS = 5000;

/** A table that is in memory. Nobody hears of a change to it until that is stored, and one that cannot be is undone. */
export class Table {
  private readonly game: OnlineGame;
  private record: TableRecord;
  private hosted: HostedGame | null = null;
  private readonly presence: Presence;
  private readonly outbox: Outbox;
  private readonly reactedAt = new Map<Seat, number>();

  /** `stored` is null for a new table. */
  constructor(
    { game, record }: OpenedRecord,
    private stored: TableRecord | null,
    private readonly shelf: TableShelf,
    private readonly world: ServerWorld,
  ) {
    this.game = game;
    this.record = record;
    this.presence = new Presence(world.clock);
    const write = async (written = this.record): Promise<void> => {
      await shelf.write(written, this.stored);
      this.stored = written;
    };
    this.outbox = new Outbox(write, (error) => this.goBack(error));
    if (stored === null) this.outbox.change();
    this.hostGame();
  }

  get isIdle(): boolean {
    return this.presence.screens.size === 0 && !this.outbox.isBusy && (this.hosted?.isAtRest ?? true);
  }

  /** The table as it stands, which may not be stored yet. */
  get opened(): OpenedRecord {
    return { game: this.game, record: this.record };
  }

  /** Gives null if the table could not be stored. */
  summary(holder: string, recorded?: string): Promise<Summary | null> {
    const summary = summaryFor(this.record, this.game, holder, recorded);
    return new Promise((resolve) => this.outbox.after((isStored) => resolve(isStored ? summary : null)));
  }

  /** Null if the screen was let in. */
  enter(screen: Screen): Message | null {
    const { presence, record } = this;
    const watching = [...presence.screens].filter(({ holder }) => !isMember(record, holder));
    if (!isMember(record, screen.holder) && watching.length >= LIMITS.watchersAtTable)
      return msg('This table has as many watchers as it can take.');
    const own = presence.screensOf(screen.holder);
    if (own.length >= LIMITS.screensOfPlayer)
      own[0].close('refused', msg('This table is open in too many tabs.'));
    presence.screens.add(screen);
    this.tellPeople();
    this.seat(screen);
    this.hosted?.notePresence(screen, seatsOf(record, screen.holder));
    return null;
  }

  leave(screen: Screen): void {
    this.presence.leave(screen, isMember(this.record, screen.holder));
    this.hosted?.notePresence(screen, null);
    this.tellPeople();
  }

  command(screen: Screen, id: string, command: TableCommand): void {
    const before = this.record;
    const result = receiptsOf(before, screen.holder).includes(id) ? DONE : this.obey(screen.holder, command);
    if (this.record !== before) this.record = withReceipt(this.record, screen.holder, id);
    this.outbox.after((isStored) =>
      screen.send({ type: 'reply', id, result: isStored ? result : refuse(NOT_STORED) }),
    );
  }

  ready({ holder }: Screen, revision: number, moves: number): void {
    if (seatsOf(this.record, holder).length > 0) this.hosted?.ready(revision, moves);
  }

  react({ holder }: Screen, reaction: Reaction): void {
    const seat = seatsOf(this.record, holder).at(0);
    const now = this.world.clock.now();
    if (seat === undefined || now - (this.reactedAt.get(seat) ?? -Infinity) < LIMITS.betweenReactionsMs)
      return;
    this.reactedAt.set(seat, now);
    for (const screen of this.presence.screens) screen.send({ type: 'reaction', seat, reaction });
  }

  /** Stops the game, and stores the time that a running clock has used. */
  async close(): Promise<void> {
    const { hosted } = this;
    this.stopHosting();
    if (hosted && !hosted.isAtRest) this.noteGame(hosted.host.save, hosted.host.offer);
    await this.outbox.flush();
    // A write that failed will have set the game going again.
    this.stopHosting();
  }

  private obey(holder: string, command: TableCommand): Result<void> {
    const { record, game, hosted } = this;
    if (command.type === 'play') {
      if (hosted === null) return refuse(msg('The game has not begun.'));
      if (command.game !== record.save.id) return refuse(msg('The game has moved on since then.'));
      if (record.save.log.length >= LIMITS.movesInGame)
        return refuse(msg('This game has more moves than the server keeps.'));
      return hosted.request(seatsOf(record, holder), command.request);
    }
    if (command.type === 'leave' && holder === record.opener && !hasBegun(record)) return this.cancel();
    const next = changed(record, command, { holder, game, entropy: () => this.world.entropy() });
    if (!next.ok || next.value === record) return next.ok ? DONE : next;
    this.record = next.value;
    this.outbox.change();
    this.tellPeople();
    if (hosted === null || next.value.save.id !== record.save.id) this.hostGame();
    else if (command.type === 'move-seat') this.reseat(record);
    return DONE;
  }

  private cancel(): Result<void> {
    void this.outbox.flush().then(() => this.end(msg('This table was cancelled.'), true));
    return DONE;
  }

  private end(reason: Message, isDeleted: boolean): void {
    this.stopHosting();
    for (const screen of this.presence.screens) screen.close(isDeleted ? 'no-table' : 'busy', reason);
    this.shelf.forget(isDeleted);
  }

  private goBack(error: unknown): void {
    this.world.report(error);
    this.stored = this.shelf.read();
    if (this.stored === null) return this.end(NOT_STORED, false);
    this.record = this.stored;
    this.tellPeople();
    this.hostGame(AFTER_FAILURE_MS);
  }

  private stopHosting(): void {
    this.hosted?.close();
    this.hosted = null;
  }

  private hostGame(delay?: number): void {
    this.stopHosting();
    if (!hasBegun(this.record)) return;
    const { presence } = this;
    const holderOf = (seat: Seat): string | null | undefined => placeOf(this.record, seat)?.holder;
    const table = {
      allowsHints: this.record.allowsHints,
      lagOf: (seat: Seat) => presence.lagOf(holderOf(seat)),
      awayFor: (seat: Seat) => presence.awayFor(holderOf(seat)),
      isEmpty: () => presence.screens.size === 0,
      changed: (save: Save, offer: Offer | null) => this.noteGame(save, offer),
    };
    this.hosted = new HostedGame(this.opened, table, this.world);
    for (const screen of presence.screens) this.seat(screen);
    this.hosted.start(delay);
  }

  private noteGame(save: Save, offer: Offer | null): void {
    const { seats } = this.record.save;
    this.record = { ...this.record, offer, save: { ...save, savedAt: this.world.now() } };
    this.outbox.change();
    if (save.seats !== seats) this.tellPeople();
  }

  private reseat(before: TableRecord): void {
    for (const screen of this.presence.screens) {
      const held = seatsOf(this.record, screen.holder);
      if (held.length === seatsOf(before, screen.holder).length) continue;
      this.seat(screen);
      this.hosted?.notePresence(screen, held);
    }
  }

  private seat(screen: Screen): void {
    this.hosted?.seat(screen, seatsOf(this.record, screen.holder), (frame: Frame) => {
      const dated = frame.record ? { ...frame, record: this.record.save } : frame;
      this.outbox.after((isStored) => isStored && screen.show(dated));
    });
  }

  private tellPeople(): void {
    const { screens, holders } = this.presence;
    for (const screen of screens) {
      const table = infoFor(this.record, screen.holder, holders);
      this.outbox.after((isStored) => isStored && screen.send({ type: 'table', table }));
    }
  }
}
