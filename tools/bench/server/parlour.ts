import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { DEFAULT_OPTIONS as CHESS } from '../../../src/logic/games/chess/rules';
import { DEFAULT_OPTIONS as CONNECT4 } from '../../../src/logic/games/connect4/rules';
import type { Frame } from '../../../src/logic/host/protocol';
import { computer, type Player } from '../../../src/logic/match/players';
import { CODE_LENGTH, codeFrom } from '../../../src/logic/online/codes';
import { readPacket, unpackFrame } from '../../../src/logic/online/packets';
import { PROTOCOL, type Greeting, type TableCommand } from '../../../src/logic/online/wire';
import { english } from '../../../src/logic/text/translator';
import { onOneCore, type Contender, type LoadTable } from './contender';

const HERE: Player = { kind: 'human', name: 'Here' };
const AWAY: Player = { kind: 'human', name: 'Away', isRemote: true };

/** A device, with an address of its own so that the limits for one address do not apply to them all. */
class Device {
  private readonly token = randomBytes(16).toString('hex');
  private readonly address = `10.${[...randomBytes(3)].join('.')}`;
  private commands = 0;
  private socket: WebSocket | null = null;
  private latest: Frame | null = null;
  private onFrame: (frame: Frame) => void = () => undefined;

  constructor(private readonly url: string) {}

  async create(game: string, options: unknown, seats: Player[]): Promise<void> {
    const { token } = this;
    const greeting = { protocol: PROTOCOL, token, game, options, seats, allowsHints: false } as const;
    await this.greet({ type: 'create', ...greeting });
  }

  async sitDown(): Promise<void> {
    await this.greet({ type: 'hello', protocol: PROTOCOL, token: this.token });
  }

  send(message: unknown): void {
    this.socket?.send(JSON.stringify(message));
  }

  command(command: TableCommand): void {
    this.send({ type: 'command', id: `command-${this.commands++}`, command });
  }

  /** The first frame, from the latest on, that passes a test. */
  frame(isWanted: (frame: Frame) => boolean): Promise<Frame> {
    return new Promise((resolve) => {
      this.onFrame = (frame) => isWanted(frame) && resolve(frame);
      if (this.latest) this.onFrame(this.latest);
    });
  }

  leave(): void {
    this.socket?.close();
  }

  private async greet(greeting: Greeting): Promise<void> {
    const socket = new WebSocket(this.url, { headers: { 'x-forwarded-for': this.address } });
    this.socket = socket;
    socket.on('message', (text: Buffer) => {
      for (const message of readPacket(text.toString())?.messages ?? []) {
        if (message.type === 'frame') this.onFrame((this.latest = message.frame));
        if (message.type === 'changes' && this.latest)
          this.onFrame((this.latest = unpackFrame(message, this.latest)));
        if (message.type === 'closed') throw new Error(english(message.reason));
        if (message.type === 'reply' && !message.result.ok) throw new Error(english(message.result.reason));
      }
    });
    await once(socket, 'open');
    this.send(greeting);
    await once(socket, 'message');
  }
}

function newTableAt(url: string): string {
  return `${url.replace('http', 'ws')}tables/${codeFrom(randomBytes(CODE_LENGTH))}`;
}

async function openTable(url: string): Promise<LoadTable> {
  const [opener, guest] = [new Device(url), new Device(url)];
  await opener.create('connect4', { ...CONNECT4, specials: false }, [HERE, AWAY]);
  await Promise.all([opener.sitDown(), guest.sitDown()]);
  guest.command({ type: 'join', name: AWAY.name });
  // The opener's frame, which says whether the opener is to move.
  let seen = await opener.frame(() => true);
  const bothSee = async (isWanted: (frame: Frame) => boolean): Promise<void> => {
    [seen] = await Promise.all([opener.frame(isWanted), guest.frame(isWanted)]);
  };
  return {
    get moves() {
      return seen.revision;
    },
    async drop(column) {
      const { id, toAct, revision, seats } = seen;
      const request = { seat: toAct, revision, command: { type: 'move', move: { kind: 'drop', column } } };
      (seats[toAct ?? 0].isMine ? opener : guest).command({ type: 'play', game: id, request });
      await bothSee((frame) => frame.revision > revision);
    },
    async playAgain() {
      const { id } = seen;
      for (const device of [opener, guest]) device.command({ type: 'rematch', game: id, wants: true });
      await bothSee((frame) => frame.id !== id);
    },
    leave: () => [opener, guest].forEach((device) => device.leave()),
  };
}

/** The built command, with its tables in a folder. */
export async function startParlour(data: string): Promise<Contender> {
  const server = await onOneCore(['dist-cli/parlour.js', '--port', '0', '--data', data, '--behind-proxy']);
  return { ...server, openTable: () => openTable(newTableAt(server.url)) };
}

/** Has the strongest chess level make the first move of a new game. */
export async function makeStockfishThink(url: string): Promise<void> {
  const device = new Device(newTableAt(url));
  await device.create('chess', CHESS, [computer('8', 'computer'), HERE]);
  await device.sitDown();
  device.send({ type: 'ready', revision: 0, moves: 1 });
  await device.frame(({ revision }) => revision > 0);
  device.leave();
}
