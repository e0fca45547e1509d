import ReconnectingSocket from 'partysocket/ws';
import { TableClient } from '../../logic/online/client/table-client';
import { CLOCK } from '../clock';
import { randomId } from '../entropy';
import { socketAddress } from './server';

const SOCKET_OPTIONS = {
  // The client sends again whatever still matters, so that no stale move is replayed.
  maxEnqueuedMessages: 0,
  minReconnectionDelay: 500,
  maxReconnectionDelay: 5000,
  reconnectionDelayGrowFactor: 1.5,
  connectionTimeout: 8000,
};

/** Connects to a table, and keeps the connection until the client is closed. */
export function connectToTable(server: string, code: string, token: string): TableClient {
  const socket = new ReconnectingSocket(socketAddress(server, code), undefined, SOCKET_OPTIONS);
  const leaving = new AbortController();
  const link = {
    send: (text: string) => void socket.send(text),
    reconnect: () => socket.reconnect(),
    close() {
      leaving.abort();
      socket.close();
    },
  };
  const client = new TableClient(link, { clock: CLOCK, token, newId: () => randomId().slice(0, 12) });
  socket.addEventListener('open', () => client.opened());
  socket.addEventListener('message', ({ data }) => client.received(String(data)));
  socket.addEventListener('close', () => client.lost());
  socket.addEventListener('error', () => client.lost());
  // A phone that has slept, or changed its network, may hold a socket that is dead and does not say so.
  document.addEventListener('visibilitychange', () => !document.hidden && client.check(), leaving);
  for (const change of ['online', 'offline', 'pageshow'])
    window.addEventListener(change, () => client.check(), leaving);
  return client;
}
