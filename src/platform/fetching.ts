import { Failure } from '../logic/result';
import { msg, sentences, type Message } from '../logic/text/message';

/** One of the app's own files. `missing` is the sentence that says which, if it does not arrive. */
export async function fetchBytes(url: string, missing: Message): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url).catch(() => null);
  const bytes = response?.ok ? await response.arrayBuffer().catch(() => null) : null;
  if (bytes) return new Uint8Array(bytes);
  const cause =
    response?.ok === false
      ? msg('The server answered {status}.', { status: response.status })
      : msg('Check the connection.');
  throw new Failure(sentences(missing, cause));
}
