import { accept, refuse, type Result } from '../result';
import { decodeText } from './decode';
import { msg, type Message } from './message';

/** A file's JSON, in whichever encoding an editor left it. Broken text with `mark` in it is one of ours, damaged. */
export function readJson(bytes: Uint8Array, mark: string, ifForeign: Message): Result<unknown> {
  const text = decodeText(bytes).trim();
  if (text === '') return refuse(msg('The file is empty.'));
  try {
    return accept<unknown>(JSON.parse(text));
  } catch {
    return refuse(text.includes(mark) ? msg('It is damaged: its text is cut short or garbled.') : ifForeign);
  }
}
