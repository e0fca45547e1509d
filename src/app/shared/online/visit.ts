import { batch, signal } from '@preact/signals';
import type { Game } from '../../../logic/match/game';
import type { GameTypes } from '../../../logic/match/rules';
import { GUEST, type Save } from '../../../logic/match/save';
import { isOpenTo, withSeats, type Membership } from '../../../logic/online/client/membership';
import { sittingOf } from '../../../logic/online/client/remote-connection';
import type { News, Standing, TableClient } from '../../../logic/online/client/table-client';
import { heldSeats, type TableCommand, type TableInfo } from '../../../logic/online/wire';
import type { Result } from '../../../logic/result';
import { msg } from '../../../logic/text/message';
import { connectToTable } from '../../../platform/online/connect';
import { forgetMembership, readMemberships, recordFinished } from '../../../platform/online/memberships';
import { chosenServer, isOnlyHere, ownServer, probe } from '../../../platform/online/server';
import { accounts, me, owner } from '../../../platform/players/current-player';
import { store } from '../../../platform/storage/storage';
import type { InvitationProps } from '../../../ui/online/invitation';
import { dismiss, notify } from '../../../ui/shell/notices';
import { holdOn, newMembership } from './create-table';

/** The topic of a table's notices. */
export const TABLE_NOTICE = 'table';

/** This page's stay at a table: its connection, who is there, and what the device keeps of it. */
export class Visit {
  readonly client: TableClient;
  readonly standing = signal<Standing>({ name: 'connecting' });
  readonly info = signal<TableInfo | null>(null);
  /** It changes with the game, and with the seats that this screen plays. Null until a game has begun. */
  readonly sitting = signal<string | null>(null);

  private constructor(private membership: Membership) {
    this.client = connectToTable(membership.server, membership.code, membership.token);
    this.client.listen((news) => this.hear(news));
  }

  /** Connects with the seat that this player has at a table, or that a guest of this device has, or else with none. */
  static async open(code: string): Promise<Visit> {
    const known = await readMemberships(store, code).catch(() => []);
    const [own] = [owner.peek(), GUEST].flatMap((player) => known.filter((some) => isOpenTo(some, player)));
    const other = own
      ? undefined
      : accounts.peek().find(({ id }) => known.some((some) => isOpenTo(some, id)));
    if (other)
      notify(TABLE_NOTICE, {
        text: msg('{name} has a seat at this table. To play it, log in as {name}.', { name: other.name }),
        tone: 'news',
      });
    return new Visit(own ?? newMembership(known.at(0)?.server ?? (await serverOf(code)), code));
  }

  get server(): string {
    return this.membership.server;
  }

  get hasSeat(): boolean {
    return this.membership.seats.length > 0;
  }

  /** The way in for other devices. A page that came from this computer's own address needs the server to name another. */
  get invitation(): InvitationProps {
    const { code, server } = this.membership;
    const address = isOnlyHere(server) ? (this.client.address ?? server) : server;
    return { code, link: `${address}#/join/${code}`, isReachable: !isOnlyHere(address) };
  }

  /** Takes a free seat, or one whose private link was opened here. The token is stored first, in case no answer comes. */
  async sit(command: Extract<TableCommand, { type: 'join' | 'move-seat' }>): Promise<Result<void>> {
    const kept = await holdOn({ ...this.membership, game: this.info.peek()?.game ?? '' });
    return kept.ok ? this.client.command(command) : kept;
  }

  /** Gives up a seat before the game has begun. The device that opened the table cancels it. */
  async leave(): Promise<Result<void>> {
    const isOpener = this.info.peek()?.isOpener;
    const left = await this.client.command({ type: 'leave' });
    if (left.ok && isOpener) await forgetMembership(this.membership).catch(() => undefined);
    return left;
  }

  /** Puts a finished game into History. False for a screen that only watched. */
  async record<G extends GameTypes>(game: Game<G>, save: Save): Promise<boolean> {
    if (this.membership.seats.length === 0) return false;
    this.membership = await store.atomically((records) =>
      recordFinished(records, game, save, this.membership),
    );
    return true;
  }

  close(): void {
    this.client.close();
    dismiss(TABLE_NOTICE);
  }

  private hear(news: News): void {
    const { standing, info } = this.client;
    if (news.type === 'frame') {
      this.sitting.value = sittingOf(news.frame);
      if (this.membership.ended && this.membership.ended.id !== news.frame.id)
        this.remember({ ended: undefined });
    }
    if (news.type !== 'changed') return;
    if (info && info !== this.info.peek()) this.noteSeats(info);
    batch(() => {
      this.standing.value = standing;
      this.info.value = info;
    });
  }

  private noteSeats(info: TableInfo): void {
    const before = this.membership;
    const held = heldSeats(info).map((seat) => info.seats[seat]);
    if (held.length < before.seats.length && this.sitting.peek() !== null)
      notify(TABLE_NOTICE, { text: msg('A seat has moved from here to another device.'), tone: 'news' });
    const next = { ...withSeats(before, held, me.peek()?.id), game: info.game };
    if (held.length > 0 || info.isOpener) return this.remember(next);
    this.membership = next;
    if (before.seats.length > 0) void forgetMembership(before).catch(() => undefined);
  }

  private remember(change: Partial<Membership>): void {
    const before = JSON.stringify(this.membership);
    this.membership = { ...this.membership, ...change };
    // Its token is stored already, and the rest is noted again at the next visit.
    if (JSON.stringify(this.membership) !== before) void holdOn(this.membership);
  }
}

/** The server in Settings, unless the table is not there and the page's own server has it, as an invitation's would. */
async function serverOf(code: string): Promise<string> {
  const chosen = await chosenServer();
  return chosen !== ownServer() && (await probe(ownServer(), code)).ok ? ownServer() : chosen;
}
