import { readPacket } from '../../logic/online/packets';
import { PROTOCOL, type Closing, type Greeting, type ToClient } from '../../logic/online/wire';
import { accept, refuse, type Refusal, type Result } from '../../logic/result';
import { msg, sentences, type Message } from '../../logic/text/message';
import { randomId } from '../entropy';
import { readSettings, settings } from '../settings';

/** A server's one answer to a greeting, or why there is none. */
export type Answer =
  { readonly ok: true; readonly value: ToClient } | (Refusal & { readonly cause: Closing | 'no-server' });

const PATIENCE_MS = 8000;
const ONLY_HERE = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

/** The address that this page came from. */
export function ownServer(): string {
  return new URL('.', location.href).href;
}

/** The server for a new table. */
export async function chosenServer(): Promise<string> {
  await readSettings();
  return settings.peek().server || ownServer();
}

/** A server's address as somebody typed or pasted it, which may be a whole invitation. */
export function readServerAddress(typed: string, pageProtocol = location.protocol): Result<string> {
  const text = typed.trim().replace(/^ws(s?):/i, 'http$1:');
  const full = /^[a-z]+:\/\//i.test(text) ? text : `${pageProtocol}//${text}`;
  const url = /^https?:\/\/\S+$/i.test(full) ? urlOrNull(full) : null;
  if (url === null)
    return refuse(msg('That is not an address. One looks like {example}.', { example: '192.168.1.20:4173' }));
  if (pageProtocol === 'https:' && url.protocol === 'http:' && !isOnlyHere(url.href))
    return refuse(
      msg('This page came over HTTPS, so the browser lets it use only a server that has HTTPS too.'),
    );
  return accept(url.origin + url.pathname.replace(/\/?(index\.html)?$/, '/'));
}

/** Whether an address means the device that it is typed on, and so is of no use to any other. */
export function isOnlyHere(address: string): boolean {
  return ONLY_HERE.test(new URL(address).hostname);
}

export function socketAddress(server: string, code: string): string {
  return new URL(`tables/${code}`, server).href.replace(/^http/, 'ws');
}

/** Why nothing can be played across devices, when a server does not answer. */
export function noServer(server: string): Message {
  const rest = msg('Everything else works without one.');
  if (!navigator.onLine)
    return sentences(msg('Playing across devices needs a server, and this device is offline.'), rest);
  return server === ownServer()
    ? sentences(
        msg('Playing across devices needs a Parlour server, and none answers where this page came from.'),
        msg('Settings takes a server’s address.'),
        rest,
      )
    : sentences(
        msg('Playing across devices needs a Parlour server, and none answers at {server}.', { server }),
        rest,
      );
}

/** Asks whether there is a server, or with a code whether it has that table. */
export function probe(server: string, code = ''): Promise<Answer> {
  return askServer(server, code, { type: 'peek', protocol: PROTOCOL, token: randomId() });
}

/** Sends a greeting that gets one answer. */
export async function askServer(server: string, code: string, greeting: Greeting): Promise<Answer> {
  const text = await firstMessage(socketAddress(server, code), JSON.stringify(greeting)).catch(() => '');
  const answer = readPacket(text)?.messages.at(0);
  if (answer === undefined) return { ...refuse(noServer(server)), cause: 'no-server' };
  return answer.type === 'closed'
    ? { ...refuse(answer.reason), cause: answer.cause }
    : { ok: true, value: answer };
}

async function firstMessage(address: string, greeting: string): Promise<string> {
  const socket = new WebSocket(address);
  return new Promise<string>((resolve, reject) => {
    setTimeout(reject, PATIENCE_MS);
    socket.addEventListener('open', () => socket.send(greeting));
    socket.addEventListener('message', ({ data }) => resolve(String(data)));
    socket.addEventListener('close', reject);
  }).finally(() => socket.close());
}

// Safari 16 has no `URL.canParse`.
function urlOrNull(text: string): URL | null {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}
