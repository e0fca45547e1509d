import type { IncomingMessage, Server } from 'node:http';
import { WebSocketServer, type WebSocket } from 'ws';
import { isCode } from '../logic/online/codes';
import { LIMITS } from '../logic/online/limits';
import type { Session } from '../logic/online/server/session';
import type { TableServer } from '../logic/online/server/table-server';
import { msg } from '../logic/text/message';
import { Backlog } from './backlog';
import { Allowances, CONNECTIONS, RATES, visitorOf } from './visitors';

export interface SocketOptions {
  readonly isBehindProxy: boolean;
  /** Where other devices can reach this server; null if they cannot. */
  readonly outwardAddress: () => string | null;
}

const PATH = /^\/tables\/(\w*)$/;
const PING_MS = 10_000;
// A browser may answer pings for a page that is frozen. A hidden page still sends its own heartbeat once a minute.
const LONGEST_SILENCE_MS = 75_000;
// A device that takes nothing in would otherwise fill the server's memory.
const MOST_UNSENT_BYTES = 32_000_000;

/** Answers WebSockets at `/tables/CODE`. The code is in the address so that a proxy can choose a server by it. */
export function listenForSockets(http: Server, tables: TableServer, options: SocketOptions): void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.greetingBytes });
  const allowances = new Allowances();
  const backlog = new Backlog();
  const admit = (socket: WebSocket, request: IncomingMessage, code: string): void => {
    const visitor = visitorOf(request, options.isBehindProxy);
    const line = { lag: 0 };
    const session = tables.accept({
      code: code || null,
      get address() {
        return visitor === '127.0.0.1' || visitor === '0:0:0:0' ? options.outwardAddress() : null;
      },
      get lag() {
        return line.lag;
      },
      send: (text) => (socket.bufferedAmount > MOST_UNSENT_BYTES ? socket.terminate() : socket.send(text)),
      close: () => socket.close(),
      spend: (what) => allowances.spend(what, visitor),
      refundGuess: () => allowances.refund('guess', visitor),
    });
    const isCrowded = allowances.countOpen(visitor, 1) > CONNECTIONS.fromAddress;
    const stopPinging = keepPinging(socket, session, (lag) => (line.lag = lag));
    socket.on('close', () => {
      stopPinging();
      allowances.countOpen(visitor, -1);
      tables.drop(session);
    });
    // After an error, such as a message that is too big, ws closes the socket with the code for it.
    socket.on('error', () => session.closed());
    if (sockets.clients.size > CONNECTIONS.inAll)
      return session.close('busy', msg('The server has as many connections as it can take.'));
    if (isCrowded) return session.close('busy', msg('Too many connections come from here.'));
    readMessages(socket, session, backlog, allowances.spend('connection', visitor));
  };

  http.on('upgrade', (request, stream, head) => {
    const code = PATH.exec(request.url ?? '')?.[1];
    if (code === '' || isCode(code ?? ''))
      sockets.handleUpgrade(request, stream, head, (socket) => admit(socket, request, code ?? ''));
    else stream.on('error', () => undefined).end('HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n');
  });
}

function readMessages(
  socket: WebSocket,
  session: Session,
  backlog: Backlog,
  isWelcome: Promise<boolean>,
): void {
  const { points, duration } = RATES.message;
  let [count, since] = [0, performance.now()];
  socket.on('message', (data: Buffer) => {
    if (performance.now() - since > duration * 1000) [count, since] = [0, performance.now()];
    if (++count > points) return session.close('busy', msg('Messages came too fast.'));
    void isWelcome.then((mayConnect) =>
      mayConnect
        ? backlog.add(data.toString(), session)
        : session.close('busy', msg('Too many connections come from here.')),
    );
  });
}

/** Measures the lag, and ends a connection that has gone silent or never sat down. Returns the function that stops. */
function keepPinging(socket: WebSocket, session: Session, measured: (lag: number) => void): () => void {
  let sentAt: number | null = null;
  const ping = (): void => {
    sentAt = performance.now();
    socket.ping();
  };
  socket.on('pong', () => {
    if (sentAt !== null) measured(Math.round(performance.now() - sentAt));
    sentAt = null;
  });
  let heardAt = performance.now();
  socket.on('message', () => (heardAt = performance.now()));
  ping();
  const isAlive = (): boolean =>
    sentAt === null && session.isAtTable && performance.now() - heardAt < LONGEST_SILENCE_MS;
  const timer = setInterval(() => (isAlive() ? ping() : socket.terminate()), PING_MS);
  return () => clearInterval(timer);
}
