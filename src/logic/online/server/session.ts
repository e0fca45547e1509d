import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import type { Frame } from '../../host/protocol';
import { unreadable } from '../../host/requests';
import { Failure, messageOf, refuse, type Result } from '../../result';
import { idSchema, parse, parsedOrNull, type Schema } from '../../schema';
import { msg, sentences, type Message } from '../../text/message';
import { LIMITS } from '../limits';
import { packFrame, readText } from '../packets';
import {
  greetingSchema,
  PROTOCOL,
  toServerSchema,
  type Closing,
  type Greeting,
  type ToClient,
} from '../wire';
import { isMember } from './places';
import { NOT_STORED, type Table } from './table';
import type { Tables } from './tables';
import type { Screen } from './world';

/** One connection, as the network gives it. */
export interface Socket {
  /** The code in its address; null if it only asks whether there is a server. */
  readonly code: string | null;
  /** Where other devices can reach the server, if the one at this end could not tell; otherwise null. */
  readonly address: string | null;
  readonly lag: number;
  send(text: string): void;
  close(): void;
  /** Counts a guess at a code, or a new table, against whoever is asking. False once they have had too many. */
  spend(what: 'guess' | 'table'): Promise<boolean>;
  /** Takes back the count of a guess that was right. */
  refundGuess(): void;
}

/** What a session needs of its server. */
export interface SessionServer {
  tables(): Promise<Tables>;
  report(error: unknown): void;
}

const NO_TABLE = msg('There is no table with that code. It may have been mistyped, or have expired.');
const TOO_MANY_GUESSES = msg('Too many wrong codes were tried. Wait a minute, and try again.');
const otherProtocol = v.object({ protocol: v.pipe(v.number(), v.notValue(PROTOCOL)) });

/** The server's side of one connection: it checks each message, and numbers and sends what the table has to say. */
export class Session implements Screen {
  holder = '';
  private stage: 'new' | 'greeted' | 'deaf' | 'closed' = 'new';
  private table: Table | null = null;
  private lastFrame: Frame | null = null;
  private waiting: ToClient[] = [];
  private sent = 0;

  constructor(
    private readonly socket: Socket,
    private readonly server: SessionServer,
  ) {}

  get lag(): number {
    return this.socket.lag;
  }

  get isAtTable(): boolean {
    return this.table !== null;
  }

  /** Never rejects: whatever goes wrong ends this connection alone. */
  async receive(text: string): Promise<void> {
    try {
      if (this.stage === 'new') await this.greet(text);
      else if (this.stage === 'greeted' && this.table) this.pass(text, this.table);
    } catch (error) {
      // A failure that is written for a player has been reported where it arose.
      if (!(error instanceof Failure)) this.server.report(error);
      this.close('busy', sentences(msg('The server could not do that.'), messageOf(error)));
    }
  }

  send(message: ToClient): void {
    if (this.stage !== 'closed' && this.waiting.push(message) === 1)
      void Promise.resolve().then(() => this.flush());
  }

  show(frame: Frame): void {
    this.send(packFrame(frame, this.lastFrame));
    this.lastFrame = frame;
  }

  close(cause: Closing, reason: Message): void {
    this.finish({ type: 'closed', cause, reason });
  }

  /** Takes no more messages. The device will send its commands again, to whichever server comes next. */
  stopListening(): void {
    if (this.stage !== 'closed') this.stage = 'deaf';
  }

  /** Called once the connection has gone. */
  closed(): void {
    const { table } = this;
    this.stage = 'closed';
    this.table = null;
    table?.leave(this);
  }

  private finish(last: ToClient): void {
    this.send(last);
    this.flush();
    this.closed();
    this.socket.close();
  }

  private flush(): void {
    if (this.waiting.length > 0) this.socket.send(JSON.stringify({ n: this.sent++, messages: this.waiting }));
    this.waiting = [];
  }

  private async greet(text: string): Promise<void> {
    this.stage = 'greeted';
    const json = readText(text);
    if (json.ok && v.is(otherProtocol, json.value))
      return this.close(
        'refused',
        msg('This app and its server are different versions of Parlour. Update the older one.'),
      );
    const greeting = checked(greetingSchema, json);
    if (!greeting.ok) return this.close('refused', greeting.reason);
    const { code, address } = this.socket;
    if (code === null) return this.finish({ type: 'welcome', address });
    this.holder = bytesToHex(sha256(hexToBytes(greeting.value.token))).slice(0, 32);
    const tables = await this.server.tables();
    const mayCreate = greeting.value.type === 'create' && (await this.socket.spend('table'));
    await this.admit(tables, code, greeting.value, { mayCreate, mayGuess: await this.socket.spend('guess') });
  }

  private async admit(
    tables: Tables,
    code: string,
    greeting: Greeting,
    { mayCreate, mayGuess }: Record<'mayCreate' | 'mayGuess', boolean>,
  ): Promise<void> {
    if (this.stage !== 'greeted') return;
    const { holder, socket } = this;
    let found = tables.find(code);
    const isKnown = found?.ok === true && isMember(found.value.record, holder);
    if (!isKnown && !mayGuess) return this.close('refused', TOO_MANY_GUESSES);
    if (greeting.type === 'create' && !isKnown) {
      if (found) return this.close('code-taken', msg('That code is in use.'));
      if (!mayCreate)
        return this.close('refused', msg('Too many tables were made from here. Try again in an hour.'));
      found = tables.create(code, greeting, holder);
    }
    if (found === null) return this.close('no-table', NO_TABLE);
    socket.refundGuess();
    if (!found.ok) return this.close('refused', found.reason);
    if (greeting.type === 'hello') return this.sitAt(tables.open(code, found.value));
    const recorded = greeting.type === 'peek' ? greeting.recorded : undefined;
    const summary = await tables.summary(code, found.value, holder, recorded);
    return summary ? this.finish({ type: 'summary', summary }) : this.close('busy', NOT_STORED);
  }

  private sitAt(table: Table): void {
    this.send({ type: 'welcome', address: this.socket.address });
    const fault = table.enter(this);
    if (fault) this.close('refused', fault);
    else this.table = table;
  }

  private pass(text: string, table: Table): void {
    const json = text.length > LIMITS.messageLength ? refuse(msg('it is too long')) : readText(text);
    const read = checked(toServerSchema, json);
    if (!read.ok) {
      const id = parsedOrNull(v.object({ id: idSchema }), json.ok && json.value)?.id ?? null;
      return this.send({ type: 'reply', id, result: read });
    }
    const message = read.value;
    switch (message.type) {
      case 'command':
        return table.command(this, message.id, message.command);
      case 'ready':
        return table.ready(this, message.revision, message.moves);
      case 'react':
        return table.react(this, message.reaction);
      case 'ping':
        return this.send({ type: 'pong' });
    }
  }
}

function checked<T>(schema: Schema<T>, json: Result<unknown>): Result<T> {
  const read = json.ok ? parse(schema, json.value) : json;
  return read.ok ? read : unreadable(read);
}
