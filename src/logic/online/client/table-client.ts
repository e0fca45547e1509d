import type { Frame, Reading } from '../../host/protocol';
import type { Clock } from '../../host/timekeeper';
import { refuse, type Result } from '../../result';
import { msg, type Message } from '../../text/message';
import { readPacket, unpackFrame } from '../packets';
import {
  PROTOCOL,
  type Closing,
  type TableCommand,
  type TableInfo,
  type ToClient,
  type ToServer,
} from '../wire';

/** A socket that opens itself again whenever it is lost, and tells its client of each opening, message and loss. */
export interface Link {
  send(text: string): void;
  reconnect(): void;
  close(): void;
}

/** How a device stands with its table. `ended` is for good. */
export type Standing =
  | { readonly name: 'connecting' | 'connected' }
  | { readonly name: 'lost'; readonly reason: Message | null }
  | { readonly name: 'ended'; readonly cause: Closing; readonly reason: Message };

/** What a client passes on: a whole frame, a reaction, or that its `standing` or `info` has changed. */
export type News = Extract<ToClient, { type: 'frame' | 'reaction' }> | { readonly type: 'changed' };

/** What a client has of its device. */
export interface ClientWorld {
  readonly clock: Clock;
  readonly token: string;
  readonly newId: () => string;
}

const HEARTBEAT_MS = 10_000;
const ANSWER_MS = 5000;
// The first answer may hold the whole story of a long game.
const WELCOME_MS = 15_000;
const OFFLINE = msg('There is no connection to the server. Try again in a moment.');

/** A device's side of a table. It notices a lost connection, and sends each command until that has been answered. */
export class TableClient {
  standing: Standing = { name: 'connecting' };
  info: TableInfo | null = null;
  /** Where other devices can reach the server, if it had to say. */
  address: string | null = null;
  private frame: Frame | null = null;
  private receivedAt = 0;
  private history: unknown[] | null = null;
  /** The number of the next packet; null between connections. */
  private expected: number | null = null;
  private readonly unanswered = new Map<string, { text: string; settle: (result: Result<void>) => void }>();
  private readonly listeners = new Set<(news: News) => void>();
  private cancelBeat: (() => void) | null = null;
  private cancelDeadline: (() => void) | null = null;

  constructor(
    private readonly link: Link,
    private readonly world: ClientWorld,
  ) {}

  /** The game as it stands, as a screen that opened now would be told it; null until it has begun. */
  get current(): Frame | null {
    const { frame } = this;
    const aged = ({ elapsed, isRunning }: Reading): Reading => ({
      elapsed: elapsed + (isRunning ? Math.round(this.world.clock.now() - this.receivedAt) : 0),
      isRunning,
    });
    const times = frame && { played: aged(frame.played), turnTime: aged(frame.turnTime) };
    return frame && { ...frame, ...times, cause: 'opened', events: [], history: this.history };
  }

  /** Returns the function that stops listening. */
  listen(listener: (news: News) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Settles once the server has stored the command, or refused it. With no connection it is refused at once. */
  command(command: TableCommand): Promise<Result<void>> {
    if (this.standing.name !== 'connected') return Promise.resolve(refuse(OFFLINE));
    const id = this.world.newId();
    const text = JSON.stringify({ type: 'command', id, command });
    return new Promise((settle) => {
      this.unanswered.set(id, { text, settle });
      this.ask(text);
    });
  }

  /** Sends what is of no use later. */
  tell(message: Extract<ToServer, { type: 'ready' | 'react' }>): void {
    if (this.standing.name === 'connected') this.link.send(JSON.stringify(message));
  }

  /** Makes sure that the connection is alive, as after a phone has slept. */
  check(): void {
    if (this.standing.name === 'lost') this.link.reconnect();
    if (this.standing.name !== 'connected') return;
    this.cancelBeat?.();
    this.cancelBeat = this.world.clock.after(HEARTBEAT_MS, () => this.check());
    for (const { text } of this.unanswered.values()) this.link.send(text);
    this.ask(JSON.stringify({ type: 'ping' }));
  }

  opened(): void {
    this.expected = 0;
    this.ask(JSON.stringify({ type: 'hello', protocol: PROTOCOL, token: this.world.token }), WELCOME_MS);
  }

  received(text: string): void {
    const packet = readPacket(text);
    if (this.expected === null || (packet && packet.n < this.expected)) return;
    if (packet === null || packet.n > this.expected) return this.startAgain();
    this.expected++;
    this.cancelDeadline?.();
    this.cancelDeadline = null;
    for (const message of packet.messages) this.take(message);
  }

  lost(reason: Message | null = null): void {
    this.hush();
    if (this.standing.name === 'ended' || (this.standing.name === 'lost' && reason === null)) return;
    this.stand({ name: 'lost', reason });
  }

  close(cause: Closing = 'refused', reason = OFFLINE): void {
    this.hush();
    this.stand({ name: 'ended', cause, reason });
    this.link.close();
    for (const { settle } of this.unanswered.values()) settle(refuse(reason));
    this.unanswered.clear();
  }

  private take(message: ToClient): void {
    switch (message.type) {
      case 'welcome':
        this.address = message.address;
        return;
      case 'table': {
        const isBack = this.standing.name !== 'connected';
        this.info = message.table;
        this.stand({ name: 'connected' });
        return isBack ? this.check() : undefined;
      }
      case 'frame':
        return this.takeFrame(message.frame);
      case 'changes':
        return this.frame ? this.takeFrame(unpackFrame(message, this.frame)) : this.startAgain();
      case 'reply':
        this.unanswered.get(message.id ?? '')?.settle(message.result);
        return void this.unanswered.delete(message.id ?? '');
      case 'reaction':
        return this.pass(message);
      case 'closed':
        return message.cause === 'busy'
          ? this.lost(message.reason)
          : this.close(message.cause, message.reason);
      default:
    }
  }

  private takeFrame(frame: Frame): void {
    if (frame.history) this.history = [...frame.history];
    else for (const event of frame.events) this.history?.push(event);
    this.frame = frame;
    this.receivedAt = this.world.clock.now();
    this.pass({ type: 'frame', frame });
  }

  private ask(text: string, patience = ANSWER_MS): void {
    this.cancelDeadline ??= this.world.clock.after(patience, () => this.startAgain());
    this.link.send(text);
  }

  private startAgain(): void {
    this.lost();
    this.link.reconnect();
  }

  private hush(): void {
    this.cancelBeat?.();
    this.cancelDeadline?.();
    this.cancelDeadline = null;
    this.expected = null;
  }

  private stand(standing: Standing): void {
    this.standing = standing;
    this.pass({ type: 'changed' });
  }

  private pass(news: News): void {
    for (const listener of this.listeners) listener(news);
  }
}
