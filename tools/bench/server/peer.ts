import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onOneCore, type Contender, type LoadTable } from './contender';

export const PEER = 'boardgame.io@0.50.2';

interface Socket {
  emit(event: string, ...values: unknown[]): void;
  once(event: string, listener: () => void): void;
  close(): void;
}

type Connect = (url: string, options: { transports: string[]; forceNew: boolean }) => Socket;

/** Installs boardgame.io in a folder outside the project, and starts its server. */
export async function startPeer(folder: string): Promise<Contender> {
  execFileSync('npm', ['install', '--prefix', folder, '--ignore-scripts', '--silent', PEER]);
  const load: (name: 'socket.io-client') => { io: Connect } = createRequire(join(folder, 'package.json'));
  const program = fileURLToPath(new URL('peer-server.ts', import.meta.url));
  const server = await onOneCore(['--import', 'tsx', program, folder]);
  const connect = (): Socket =>
    load('socket.io-client').io(`${server.url}connect4`, { transports: ['websocket'], forceNew: true });
  return { ...server, openTable: () => openTable([connect(), connect()]) };
}

async function openTable(sockets: readonly Socket[]): Promise<LoadTable> {
  const heard = (socket: Socket, event: string): Promise<void> =>
    new Promise((resolve) => socket.once(event, () => resolve()));
  let match = '';
  let moves = 0;
  const playAgain = async (): Promise<void> => {
    match = randomUUID();
    moves = 0;
    for (const [seat, socket] of sockets.entries()) {
      socket.emit('sync', match, String(seat), undefined, 2);
      await heard(socket, 'sync');
    }
  };
  await playAgain();
  return {
    get moves() {
      return moves;
    },
    async drop(column) {
      const playerID = String(moves % 2);
      const action = { type: 'MAKE_MOVE', payload: { type: 'drop', args: [column], playerID } };
      sockets[moves % 2].emit('update', action, moves++, match, playerID);
      await Promise.all(sockets.map((socket) => heard(socket, 'update')));
    },
    playAgain,
    leave: () => sockets.forEach((socket) => socket.close()),
  };
}
