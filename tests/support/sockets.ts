import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { CODE_LENGTH, codeFrom } from '../../src/logic/online/codes';
import { PROTOCOL } from '../../src/logic/online/wire';
import { inEnglish } from './english';
import { AWAY, HERE } from './online';
import { packetReader } from './packets';

export const newToken = () => randomBytes(16).toString('hex');

/** A table's code for each whole number. */
export const codeOf = (number) =>
  codeFrom(Uint8Array.from({ length: CODE_LENGTH }, (_, place) => Math.floor(number / 27 ** place) % 27));

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A real socket to a real server, which has sent its greeting. `until` waits for a message that passes a test. */
export async function dial(url, code, greeting, options) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}tables/${code}`, options);
  const [heard, read] = [[], packetReader()];
  socket.on('message', (text) => heard.push(...read(text)));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  socket.on('error', () => undefined);
  onTestFinished(() => socket.terminate());
  const send = (message) => socket.send(JSON.stringify(message));
  if (greeting) send({ protocol: PROTOCOL, token: newToken(), ...greeting });
  const until = (isWanted) => vi.waitUntil(() => heard.findLast(isWanted), { timeout: 60_000, interval: 5 });
  const line = {
    socket,
    heard,
    closed,
    send,
    until,
    frame: () => heard.findLast(({ frame }) => frame).frame,
    async command(command, id = newToken()) {
      const before = heard.length;
      send({ type: 'command', id, command });
      const { result } = await until((message, place) => place >= before && message.id === id);
      return inEnglish(result).reason ?? 'ok';
    },
    request(command, { id, toAct, revision } = line.frame()) {
      return { type: 'play', game: id, request: { seat: toAct, revision, command } };
    },
    play: (move) => line.command(line.request({ type: 'move', move })),
  };
  return line;
}

/** The one answer to a greeting, in English. */
export async function ask(url, code, greeting, options) {
  return inEnglish(await (await dial(url, code, greeting, options)).until(Boolean));
}

export const creating = (game, options, seats = [HERE, AWAY], token = newToken()) => ({
  type: 'create',
  game,
  options,
  seats,
  token,
  allowsHints: true,
});

/** Connects to a table whose game has begun. */
export async function sitDown(url, code, token) {
  const line = await dial(url, code, { type: 'hello', token });
  await line.until(({ frame }) => frame);
  return Object.assign(line, { token });
}

/** Opens a table at which one device holds every person's seat. */
export async function playAlone(url, code, game, options, seats = [HERE, HERE]) {
  const token = newToken();
  await ask(url, code, creating(game, options, seats, token));
  return sitDown(url, code, token);
}
